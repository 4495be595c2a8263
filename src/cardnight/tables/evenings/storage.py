"""Card nights in the database."""

import time
from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from cardnight.tables.errors import NotFound
from cardnight.tables.evenings.company import with_twins_folded
from cardnight.tables.evenings.evening import Attendee, Evening, Fixture
from cardnight.tables.play.state import Settings
from cardnight.tables.rooms.results import PlayedGame, games_where
from cardnight.tables.store.schema import attendees, evenings, fixtures, pads, tables
from cardnight.tables.tokens import is_id

_PLAIN_COLUMNS = ("watch_id", "room_id", "host_number", "started_at", "changed_at", "ends_at", "ended_at")


def add_evening(evening: Evening, connection: Connection) -> Evening:
    connection.execute(insert(evenings), {"id": evening.id, **_row(evening)})
    _add_parts(evening, connection)
    return evening


def load_evening(evening_id: str, connection: Connection) -> Evening:
    return _the_one(evening_id, evenings.c.id == evening_id, connection)


def watched_evening(watch_id: str, connection: Connection) -> Evening:
    return _the_one(watch_id, evenings.c.watch_id == watch_id, connection)


def change_evening(evening_id: str, edit: Callable[[Evening], Evening], connection: Connection) -> Evening:
    before = load_evening(evening_id, connection)
    evening = edit(before)
    if evening != before:
        evening = evening if evening.is_over else replace(evening, changed_at=evening.now)
        connection.execute(update(evenings).filter_by(id=evening_id), _row(evening))
        for part in (attendees, fixtures):
            connection.execute(delete(part).filter_by(evening_id=evening_id))
        _add_parts(evening, connection)
    return evening


def note_look(evening_id: str, person_id: str, connection: Connection) -> None:
    is_theirs = (attendees.c.holder_id == person_id) | (attendees.c.person_id == person_id)
    connection.execute(
        update(attendees).filter_by(evening_id=evening_id).where(is_theirs), {"seen_at": time.time()}
    )


def evening_with(game_id: str, connection: Connection) -> Evening | None:
    """The night that a table or a pad is part of."""
    its = select(fixtures.c.evening_id).where(
        (fixtures.c.table_id == game_id) | (fixtures.c.pad_id == game_id)
    )
    return next(iter(_evenings_where(evenings.c.id.in_(its), 1, connection)), None)


def evenings_in(room_id: str, most: int | None, connection: Connection) -> list[Evening]:
    """The latest first."""
    return _evenings_where(evenings.c.room_id == room_id, most, connection)


def evenings_of(person_id: str, most: int, connection: Connection) -> list[Evening]:
    theirs = select(attendees.c.evening_id).where(attendees.c.holder_id == person_id)
    return _evenings_where(evenings.c.id.in_(theirs), most, connection)


def played_game(game_id: str, connection: Connection) -> PlayedGame:
    (game,) = games_where(tables.c.id == game_id, pads.c.id == game_id, connection)
    return game


def _the_one(given_id: str, which: ColumnElement[bool], connection: Connection) -> Evening:
    for evening in _evenings_where(which, 1, connection) if is_id(given_id) else ():
        return evening
    raise NotFound("There is no such card night; check that the whole link was copied.")


def _evenings_where(which: ColumnElement[bool], most: int | None, connection: Connection) -> list[Evening]:
    found = []
    for row in connection.execute(
        select(evenings).where(which).order_by(evenings.c.started_at.desc()).limit(most)
    ).all():
        people = select(*[attendees.c[name] for name in Attendee._fields]).filter_by(evening_id=row.id)
        evening = Evening(
            id=row.id,
            settings=Settings(**row.settings),
            now=time.time(),
            attendees=tuple(map(Attendee._make, connection.execute(people.order_by(attendees.c.number)))),
            fixtures=_fixtures(row.id, connection),
            **{name: getattr(row, name) for name in _PLAIN_COLUMNS},
        )
        found.append(with_twins_folded(_following_new_links(evening)))
    return found


def _fixtures(evening_id: str, connection: Connection) -> tuple[Fixture, ...]:
    rows = connection.execute(
        select(fixtures).filter_by(evening_id=evening_id).order_by(fixtures.c.number)
    ).all()
    ids = [row.table_id or row.pad_id for row in rows]
    games = {game.id: game for game in games_where(tables.c.id.in_(ids), pads.c.id.in_(ids), connection)}
    return tuple(
        Fixture(row.number, row.round, games[game_id], row.players, row.is_counted)
        for row, game_id in zip(rows, ids, strict=True)
    )


def _following_new_links(evening: Evening) -> Evening:
    """Whoever was given a new link at their latest table goes on from the device that opened it."""
    holders = {
        number: player.holder_id
        for fixture in evening.fixtures
        for number, player in zip(fixture.players, fixture.game.players, strict=True)
        if not fixture.game.is_pad and player.holder_id
    }
    followed = [
        each._replace(holder_id=holders.get(each.number, each.holder_id)) for each in evening.attendees
    ]
    return replace(evening, attendees=tuple(followed))


def _row(evening: Evening) -> dict[str, object]:
    return {name: getattr(evening, name) for name in _PLAIN_COLUMNS} | {"settings": vars(evening.settings)}


def _add_parts(evening: Evening, connection: Connection) -> None:
    its = {"evening_id": evening.id}
    connection.execute(insert(attendees), [its | each._asdict() for each in evening.attendees])
    for number, its_round, game, players, is_counted in evening.fixtures:
        row = {"number": number, "round": its_round, "players": players, "is_counted": is_counted}
        connection.execute(insert(fixtures), {**its, **row, "pad_id" if game.is_pad else "table_id": game.id})
