"""Taking a company on from its tables: into a card night, to its next round, and to its end."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import Connection

from cardnight.engine.cards.randomness import SecureRandom
from cardnight.engine.info import GameInfo
from cardnight.tables.errors import Refusal
from cardnight.tables.evenings import company, next_game, storage
from cardnight.tables.evenings.evening import Evening
from cardnight.tables.names import Person
from cardnight.tables.people.listings import just_finished_by
from cardnight.tables.play.state import Settings, TableState
from cardnight.tables.rooms.rooms import here_now, load_room
from cardnight.tables.runtime.service import TableService
from cardnight.tables.runtime.table import Table

#: How many of a room's latest card nights are looked through for one that is still on.
_LATEST = 5


def evenings_on(room_id: str, connection: Connection) -> list[Evening]:
    return [evening for evening in storage.evenings_in(room_id, _LATEST, connection) if not evening.is_over]


def start_in_room(room_id: str, host: Person, connection: Connection) -> Evening:
    """With everyone who is here. If a card night is on already, the would-be host joins that."""
    for evening in evenings_on(room_id, connection):
        return storage.change_evening(evening.id, partial(company.arrive, host), connection)
    evening = company.new_evening(room_id, Settings(), time.time())
    for person in [host, *here_now(load_room(room_id, connection), connection)][: company.MOST_PEOPLE]:
        evening = company.arrive(person, evening)
    return storage.add_evening(evening, connection)


async def next_game_after(service: TableService, table: Table, seat: int) -> None:
    """Makes the table part of a card night, if it is not, and has all its screens go there."""
    if not table.state.is_over:
        raise Refusal("The next game can be chosen once this one is over.")
    if table.state.settings.is_practice:
        raise Refusal("This was only practice, so it cannot start a card night.")
    if table.state.seats[seat].holder_id is None:
        raise Refusal("Your browser has not said who you are. If this lasts, reload the page.")
    await service.database.write(partial(_evening_for, table.state, seat))
    await table.change(lambda state: _moved_on(state).with_settings(in_evening=True))


async def deal_next(
    service: TableService, evening_id: str, info: GameInfo, options: next_game.Options | None, of_round: int
) -> None:
    await _changed(service, evening_id, partial(next_game.deal, info, options, of_round, SecureRandom()))


async def change(service: TableService, evening_id: str, edit: Callable[[Evening], Evening]) -> Evening:
    return await _changed(service, evening_id, lambda _, evening: edit(evening))


async def call_from_finished_tables(service: TableService, room_id: str, people: Sequence[str]) -> None:
    """Has these members' screens leave the room's tables at which they have just finished."""
    finished = await service.database.read(partial(just_finished_by, room_id, people))
    await service.change_those_in_use(finished, _moved_on)


async def _changed(
    service: TableService, evening_id: str, edit: Callable[[Connection, Evening], Evening]
) -> Evening:
    """Anyone who is still at a table that the night has gone on from is fetched."""

    def store(connection: Connection) -> tuple[Evening, Evening]:
        before = storage.load_evening(evening_id, connection)
        return before, storage.change_evening(evening_id, partial(edit, connection), connection)

    before, after = await service.database.write(store)
    has_gone_on = (before.round, before.is_over) != (after.round, after.is_over)
    left = before.latest if has_gone_on else [each for each in before.in_play if each not in after.in_play]
    await service.change_those_in_use([each.game.id for each in left if not each.game.is_pad], _moved_on)
    return after


def _evening_for(state: TableState, seat: int, connection: Connection) -> Evening:
    """A member brings the table into the room's card night. A guest cannot, and so starts one."""
    if (evening := storage.evening_with(state.id, connection)) is not None:
        return evening
    bring_along = partial(company.bring_along, state, storage.played_game(state.id, connection))
    if state.room_id and load_room(state.room_id, connection).member(state.seats[seat].holder_id):
        for evening in evenings_on(state.room_id, connection):
            return storage.change_evening(evening.id, bring_along, connection)
    return storage.add_evening(
        bring_along(company.new_evening(state.room_id, state.settings, time.time())), connection
    )


def _moved_on(state: TableState) -> TableState:
    return state.with_settings(times_moved_on=state.settings.times_moved_on + 1)
