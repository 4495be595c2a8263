"""Moving someone's place in one room or card night to another browser, and shutting the old one out.

Unlike a merge this can be done on other people's word, so it reaches nothing outside that place.
"""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select, update

from cardnight.tables.people.merging import check_not_rivals, tables_seating
from cardnight.tables.store.schema import (
    attendees,
    evenings,
    fixtures,
    pad_players,
    pads,
    people,
    push_subscriptions,
    returns,
    seats,
    tables,
)
from cardnight.tables.tokens import hashed, new_secret


class Place(NamedTuple):
    """A room, or else one card night."""

    room_id: str | None = None
    evening_id: str | None = None

    def has(self) -> tuple[ColumnElement[bool], ColumnElement[bool], ColumnElement[bool]]:
        """The conditions that a table, a pad and a card night are part of it."""
        if self.room_id is not None:
            return (
                tables.c.room_id == self.room_id,
                pads.c.room_id == self.room_id,
                evenings.c.room_id == self.room_id,
            )
        is_its = fixtures.c.evening_id == self.evening_id
        return (
            tables.c.id.in_(select(fixtures.c.table_id).where(is_its)),
            pads.c.id.in_(select(fixtures.c.pad_id).where(is_its)),
            evenings.c.id == self.evening_id,
        )


class Moved(NamedTuple):
    """What has been done to the rows, and is still to do at any of these tables that are in memory."""

    old_id: str
    new_id: str
    #: The seats' new token, which nobody is told. None leaves them the ones that they have.
    token_hash: str | None
    table_ids: list[str]


def move(old_id: str, new_id: str, place: Place, connection: Connection) -> Moved:
    of_table, of_pad, of_evening = place.has()
    check_not_rivals(old_id, new_id, connection, of_table)
    moved = Moved(old_id, new_id, hashed(new_secret()), tables_seating(old_id, connection, of_table))
    in_table = seats.c.table_id.in_(select(tables.c.id).where(of_table))
    in_evening = attendees.c.evening_id.in_(select(evenings.c.id).where(of_evening))
    connection.execute(
        update(seats).where(seats.c.holder_id == old_id, in_table), {"token_hash": moved.token_hash}
    )
    for column, is_inside in (
        (seats.c.person_id, in_table),
        (seats.c.holder_id, in_table),
        (pads.c.keeper_id, of_pad),
        (pad_players.c.person_id, pad_players.c.pad_id.in_(select(pads.c.id).where(of_pad))),
        (attendees.c.person_id, in_evening),
        (attendees.c.holder_id, in_evening),
    ):
        connection.execute(update(column.table).where(column == old_id, is_inside), {column.name: new_id})
    is_settled = returns.c.person_id.in_((old_id, new_id)) | (returns.c.asker_id == new_id)
    connection.execute(delete(returns).filter_by(**place._asdict()).where(is_settled))
    return moved


def cut_off_devices(person_id: str, secret: str, connection: Connection) -> Moved:
    """From now on only this new secret is the person's, and no seat's link that a device has kept works."""
    for merged_id in connection.scalars(select(people.c.id).where(people.c.merged_into == person_id)).all():
        connection.execute(update(people).filter_by(id=merged_id), {"secret_hash": hashed(new_secret())})
    connection.execute(update(people).filter_by(id=person_id), {"secret_hash": hashed(secret)})
    connection.execute(delete(push_subscriptions).filter_by(person_id=person_id))
    moved = Moved(person_id, person_id, hashed(new_secret()), tables_seating(person_id, connection))
    connection.execute(update(seats).filter_by(holder_id=person_id), {"token_hash": moved.token_hash})
    return moved
