"""People, who have no accounts: each is known by a secret that their browser keeps."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from cardnight.tables.schema import people, seats, tables
from cardnight.tables.tokens import hashed, new_id

_MOST_TABLES_LISTED = 20


class Person(NamedTuple):
    id: str
    name: str


class Listing(NamedTuple):
    """One of a person's tables, as the home page lists it."""

    table_id: str
    game: str
    others: list[str]


def find_person(connection: Connection, secret: str) -> Person | None:
    query = select(people.c.id, people.c.name).where(people.c.secret_hash == hashed(secret))
    row = connection.execute(query).one_or_none()
    return None if row is None else Person(*row)


def remember_person(connection: Connection, secret: str, name: str) -> Person:
    """The person with this secret, who is new or else now goes by this name."""
    known = find_person(connection, secret)
    if known is not None:
        connection.execute(update(people).where(people.c.id == known.id), {"name": name})
        return Person(known.id, name)
    person = Person(new_id(), name)
    connection.execute(
        insert(people), {**person._asdict(), "secret_hash": hashed(secret), "created_at": time.time()}
    )
    return person


def unfinished_tables(connection: Connection, person_id: str) -> list[Listing]:
    query = (
        select(tables.c.id, tables.c.game)
        .where(
            tables.c.id.in_(select(seats.c.table_id).where(seats.c.person_id == person_id)), ~tables.c.is_over
        )
        .order_by(tables.c.updated_at.desc())
        .limit(_MOST_TABLES_LISTED)
    )
    listings = {row.id: Listing(row.id, row.game, []) for row in connection.execute(query)}
    for seat in connection.execute(
        select(seats).where(seats.c.table_id.in_(listings)).order_by(seats.c.number)
    ):
        if seat.name and seat.person_id != person_id:
            listings[seat.table_id].others.append(seat.name)
    return list(listings.values())
