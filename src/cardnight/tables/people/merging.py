"""Merging two people who turn out to be one person on two devices. No table or result is lost."""

from dataclasses import replace

from sqlalchemy import Column, Connection, delete, select, update

from cardnight.tables.errors import Refusal
from cardnight.tables.play.state import Seats, TableState
from cardnight.tables.store.schema import metadata, people, seats, tables


def game_between(one_id: str, other_id: str, connection: Connection) -> str | None:
    """A game that both are playing, if any. It prevents a merge, which would give one person two hands."""
    theirs = [select(seats.c.table_id).where(seats.c.holder_id == each) for each in (one_id, other_id)]
    in_play = select(tables.c.game).where(~tables.c.is_over, ~tables.c.is_cancelled)
    both = in_play.where(*[tables.c.id.in_(each) for each in theirs])
    return connection.scalars(both).first()


def merge_rows(old_id: str, new_id: str, connection: Connection) -> list[str]:
    """Moves the stored rows to `new_id`. Returns the ids of the tables at which `old_id` had a seat."""
    ids = (old_id, new_id)
    separate = connection.scalars(
        select(people.c.id).where(people.c.id.in_(ids), people.c.merged_into.is_(None))
    )
    if len(separate.all()) < len(ids):
        return []  # the form was sent twice, or from both devices at once
    if game_between(old_id, new_id, connection):
        raise Refusal("Those two are playing against each other, so they cannot be made one just now.")
    held = list(connection.scalars(select(seats.c.table_id).where(seats.c.holder_id == old_id).distinct()))
    for table in metadata.tables.values():
        for key in table.foreign_keys:
            if key.references(people):
                _hand_over(key.parent, old_id, new_id, connection)
    is_old = (people.c.id == old_id) | (people.c.merged_into == old_id)
    connection.execute(update(people).where(is_old), {"merged_into": new_id})
    return held


def _hand_over(column: Column[str], old_id: str, new_id: str, connection: Connection) -> None:
    """Points a foreign key at `new_id`. If both have a row, as for one room, the old one's is deleted."""
    table = column.table
    if column.primary_key:
        other = table.alias()
        is_for_the_same = [other.c[key.name] == key for key in table.primary_key if key is not column]
        twin = select(other).where(other.c[column.name] == new_id, *is_for_the_same)
        connection.execute(delete(table).where(column == old_id, twin.exists()))
    connection.execute(update(table).where(column == old_id), {column.name: new_id})


def merge_seats(old_id: str, new_id: str, state: TableState) -> TableState:
    def merged(person_id: str | None) -> str | None:
        return new_id if person_id == old_id else person_id

    seated = [
        replace(seat, person_id=merged(seat.person_id), holder_id=merged(seat.holder_id))
        for seat in state.seats
    ]
    return replace(state, seats=Seats(seated))
