"""A return is a new browser's request to be taken for someone who is in a room or at a card night."""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from cardnight.tables.people.moving import Place
from cardnight.tables.store.schema import returns

#: A request lapses, so that nobody agrees next week to one that they cannot check.
_LASTS = 24 * 60 * 60


class Return(NamedTuple):
    asker_id: str
    #: Whom they say they are.
    person_id: str
    place: Place


def ask(request: Return, connection: Connection) -> None:
    """It replaces any other request of the asker's."""
    withdraw(request.asker_id, connection)
    row = {"asker_id": request.asker_id, "person_id": request.person_id, "asked_at": time.time()}
    connection.execute(insert(returns), row | request.place._asdict())


def withdraw(asker_id: str, connection: Connection) -> None:
    connection.execute(delete(returns).filter_by(asker_id=asker_id))


def asked_by(asker_id: str | None, connection: Connection) -> Return | None:
    return next(iter(_waiting(connection, returns.c.asker_id == asker_id)), None)


def asked_of(place: Place, connection: Connection) -> list[Return]:
    return _waiting(connection, *[returns.c[name] == value for name, value in place._asdict().items()])


def _waiting(connection: Connection, *which: ColumnElement[bool]) -> list[Return]:
    is_open = (returns.c.asked_at > time.time() - _LASTS) & (returns.c.asker_id != returns.c.person_id)
    rows = connection.execute(select(returns).where(is_open, *which).order_by(returns.c.asked_at))
    return [Return(row.asker_id, row.person_id, Place(row.room_id, row.evening_id)) for row in rows]
