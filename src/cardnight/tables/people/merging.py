"""Merging two people who turn out to be one person on two devices. No table or result is lost."""

from dataclasses import replace

from sqlalchemy import Column, ColumnElement, Connection, delete, select, update

from cardnight.tables.errors import Refusal
from cardnight.tables.play.state import Seat, Seats, TableState
from cardnight.tables.store.schema import members, metadata, people, seats, tables


def game_between(
    one_id: str, other_id: str, connection: Connection, *among: ColumnElement[bool]
) -> str | None:
    """A game that both are playing, if any. It prevents a merge, which would give one person two hands."""
    theirs = [select(seats.c.table_id).where(seats.c.holder_id == each) for each in (one_id, other_id)]
    in_play = select(tables.c.game).where(~tables.c.is_over, ~tables.c.is_cancelled, *among)
    both = in_play.where(*[tables.c.id.in_(each) for each in theirs])
    return connection.scalars(both).first()


def check_not_rivals(one_id: str, other_id: str, connection: Connection, *among: ColumnElement[bool]) -> None:
    if game_between(one_id, other_id, connection, *among):
        raise Refusal("Those two are playing against each other, so they cannot be made one just now.")


def merge_rows(old_id: str, new_id: str, connection: Connection) -> list[str]:
    """Moves the stored rows to `new_id`. Returns the ids of the tables at which `old_id` had a seat."""
    ids = (old_id, new_id)
    separate = connection.scalars(
        select(people.c.id).where(people.c.id.in_(ids), people.c.merged_into.is_(None))
    )
    if len(separate.all()) < len(ids):
        return []  # the form was sent twice, or from both devices at once
    check_not_rivals(old_id, new_id, connection)
    still_in = select(members.c.room_id).where(members.c.person_id == old_id, ~members.c.has_left)
    connection.execute(
        delete(members).where(
            members.c.person_id == new_id, members.c.has_left, members.c.room_id.in_(still_in)
        )
    )
    held = tables_seating(old_id, connection)
    for table in metadata.tables.values():
        for key in table.foreign_keys:
            if key.references(people):
                _hand_over(key.parent, old_id, new_id, connection)
    is_old = (people.c.id == old_id) | (people.c.merged_into == old_id)
    connection.execute(update(people).where(is_old), {"merged_into": new_id})
    return held


def tables_seating(person_id: str, connection: Connection, *among: ColumnElement[bool]) -> list[str]:
    is_theirs = (seats.c.holder_id == person_id) | (seats.c.person_id == person_id)
    return list(connection.scalars(select(tables.c.id).join(seats).where(is_theirs, *among).distinct()))


def _hand_over(column: Column[str], old_id: str, new_id: str, connection: Connection) -> None:
    """Points a foreign key at `new_id`. If both have a row, as for one room, the old one's is deleted."""
    table = column.table
    if column.primary_key:
        other = table.alias()
        is_for_the_same = [other.c[key.name] == key for key in table.primary_key if key is not column]
        twin = select(other).where(other.c[column.name] == new_id, *is_for_the_same)
        connection.execute(delete(table).where(column == old_id, twin.exists()))
    connection.execute(update(table).where(column == old_id), {column.name: new_id})


def merge_seats(old_id: str, new_id: str, new_token_hash: str | None, state: TableState) -> TableState:
    """The same change as the rows have had, for a table that is in memory."""

    def merged(seat: Seat) -> Seat:
        if seat.holder_id == old_id:
            seat = replace(seat, holder_id=new_id, token_hash=new_token_hash or seat.token_hash)
        return replace(seat, person_id=new_id) if seat.person_id == old_id else seat

    return replace(state, seats=Seats(map(merged, state.seats)))
