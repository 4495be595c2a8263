"""Rooms: one lasting link for a family or a club, with its members and their results."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, Integer, cast, delete, func, insert, select, union_all

from cardnight.engine.words.phrases import Phrase
from cardnight.tables.errors import NotFound
from cardnight.tables.names import LONGEST_NAME, Person, one_line, told_apart
from cardnight.tables.store.schema import members, pad_players, pads, people, rooms, seats, tables
from cardnight.tables.tokens import is_id, new_id

_PEOPLE = select(people.c.id, people.c.name, people.c.picture)


class Room(NamedTuple):
    id: str
    name: str
    members: list[Person]

    def member(self, person_id: str | None) -> Person | None:
        return next((member for member in self.members if member.id == person_id), None)


class Standing(NamedTuple):
    name: str
    picture: str
    won: int
    played: int


def open_room(name: str, founder: Person, connection: Connection) -> str:
    room_id = new_id()
    row = {
        "id": room_id,
        "name": one_line(name, LONGEST_NAME, Phrase("Type a room name.")),
        "created_at": time.time(),
    }
    connection.execute(insert(rooms), row)
    join(room_id, founder, connection)
    return room_id


def join(room_id: str, person: Person, connection: Connection) -> None:
    if load_room(room_id, connection).member(person.id) is None:
        connection.execute(
            insert(members), {"room_id": room_id, "person_id": person.id, "joined_at": time.time()}
        )


def leave(room_id: str, person: Person, connection: Connection) -> None:
    if is_id(room_id):
        connection.execute(delete(members).filter_by(room_id=room_id, person_id=person.id))


def load_room(room_id: str, connection: Connection) -> Room:
    named = select(rooms.c.name).where(rooms.c.id == room_id)
    room = connection.execute(named).one_or_none() if is_id(room_id) else None
    if room is None:
        raise NotFound("There is no such room; check that the whole link was copied.")
    query = _PEOPLE.join(members).where(members.c.room_id == room_id).order_by(members.c.joined_at)
    return Room(room_id, room.name, _with_namesakes_numbered(map(Person._make, connection.execute(query))))


def _with_namesakes_numbered(everyone: Iterable[Person]) -> list[Person]:
    named: list[Person] = []
    for person in everyone:
        named.append(person._replace(name=told_apart(person.name, [earlier.name for earlier in named])))
    return named


def rooms_of(person_id: str, connection: Connection) -> list[Room]:
    query = select(members.c.room_id).where(members.c.person_id == person_id).order_by(members.c.joined_at)
    return [load_room(room_id, connection) for room_id in connection.scalars(query).all()]


def leaderboards(room_id: str, connection: Connection) -> dict[str, list[Standing]]:
    """For each game that the room has finished, its people by wins."""
    outcomes = union_all(
        *[
            select(games.c.game, players.c.person_id, cast(players.c.has_won, Integer).label("has_won"))
            .select_from(games.join(players))
            .where(games.c.room_id == room_id, games.c.is_over, ~is_withdrawn)
            for games, players, is_withdrawn in (
                (tables, seats, tables.c.is_cancelled),
                (pads, pad_players, pads.c.is_removed),
            )
        ]
    ).subquery()
    won = func.sum(outcomes.c.has_won)
    query = (
        select(outcomes.c.game, outcomes.c.person_id, won, func.count())
        .where(outcomes.c.person_id.is_not(None))
        .group_by(outcomes.c.game, outcomes.c.person_id)
        .order_by(outcomes.c.game, won.desc(), func.count())
    )
    rows, present = connection.execute(query).all(), load_room(room_id, connection).members
    gone = people.c.id.in_({row.person_id for row in rows} - {member.id for member in present})
    former = map(Person._make, connection.execute(_PEOPLE.where(gone).order_by(people.c.created_at)))
    known = {person.id: person for person in _with_namesakes_numbered([*present, *former])}
    boards: dict[str, list[Standing]] = {}
    for game, person_id, wins, played in rows:
        person = known[person_id]
        boards.setdefault(game, []).append(Standing(person.name, person.picture, wins, played))
    return boards
