"""All of a server's tables, and what they share."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from cardnight.analysis.workers import cores
from cardnight.games.catalogue import all_games
from cardnight.tables.logs import tag
from cardnight.tables.names import Person
from cardnight.tables.people import merging
from cardnight.tables.people.moving import Moved
from cardnight.tables.play import seating
from cardnight.tables.play.state import Deal, TableState
from cardnight.tables.push.notifier import Notifier
from cardnight.tables.runtime.cache import TableCache
from cardnight.tables.runtime.pacing import Edit, Timing
from cardnight.tables.runtime.questions import Questions
from cardnight.tables.runtime.reviewing import Reviewer
from cardnight.tables.runtime.table import Table
from cardnight.tables.runtime.upkeep import Retention, run_chores
from cardnight.tables.runtime.uptime import Uptime
from cardnight.tables.solitaires.dealing import Dealer, stacked_for
from cardnight.tables.store import loading, saving
from cardnight.tables.store.database import Database
from cardnight.tables.store.loading import StoredTable
from cardnight.tables.thinking.workers import Workers
from cardnight.tables.tokens import new_secret

log = logging.getLogger(__name__)

_WORKERS_OF_A_KIND = min(max(cores(), 2), 4)

#: Finishes setting a table up, and stores whatever goes with it, in the same commit as the table.
Completion = Callable[[TableState, Connection], TableState]


class TableService:
    def __init__(
        self, database: Database, timing: Timing | None = None, retention: Retention | None = None
    ) -> None:
        all_games()  # importing them takes seconds, which the first table to be loaded must not wait for
        self.database = database
        self.timing = timing or Timing()
        self.notifier = Notifier(database)
        # Two pools, so that a bot never waits behind a slow hint or solver.
        self.bot_workers = Workers(_WORKERS_OF_A_KIND)
        self.question_workers = Workers(_WORKERS_OF_A_KIND)
        self.questions = Questions(self.question_workers)
        self.reviewer = Reviewer(database, ahead=[self.bot_workers, self.question_workers])
        self.dealer = Dealer(self.question_workers, self.timing.seed)
        self._retention = retention or Retention()
        self.cache = TableCache(database, self._make_table, self._retention.visit_interval)
        self.uptime = Uptime()
        self._rematching = asyncio.Lock()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        upkeep = asyncio.create_task(run_chores(self.cache, self.database, self._retention, self.uptime))
        try:
            yield
        finally:
            upkeep.cancel()
            with suppress(asyncio.CancelledError):
                await upkeep
            await self.cache.close()
            await asyncio.gather(
                self.bot_workers.close(), self.question_workers.close(), self.reviewer.close()
            )
            await self.notifier.close()
            await self.database.close()

    async def open(self, state: TableState, complete: Completion = lambda state, _: state) -> TableState:
        """Stores a new table. With several servers it is left unloaded, for whichever is asked first."""

        def store(connection: Connection) -> TableState:
            completed = complete(state, connection)
            saving.add_table(completed, connection)
            return completed

        async with self.cache.lock_for(state.id):
            state = await self.database.write(store)
            if not self.database.is_shared:
                self.cache.admit(StoredTable(state, set(), time.time(), time.time()))
        log.info("The table %s has been opened, for %s.", tag(state.id), state.info.id)
        self.notifier.notice(replace(state, game=None), state, set())
        return state

    async def table(self, table_id: str, insist: bool = True) -> Table:
        return await self.cache.table(table_id, insist)

    async def state_of(self, table_id: str) -> TableState:
        """The table as it is now, without taking it from another server."""
        if self.database.is_shared and table_id not in self.cache:
            return (await loading.load_table(self.database, table_id)).state
        return (await self.table(table_id)).state

    async def watched(self, watch_id: str) -> str:
        """The id of the table that a spectators' link is for."""
        return await self.database.read(partial(loading.watched_table, watch_id))

    async def seat(self, table: Table, person: Person, as_host: bool = False) -> tuple[int, str]:
        """Give someone the first empty seat. Returns its number and its token."""
        token = new_secret()
        state = await table.change(partial(seating.sit, person=person, token=token, as_host=as_host))
        return state.seat_with_token(token), token

    async def rematch(self, table: Table, seat: int) -> str:
        """The id of the table's one rematch, however many ask for it."""
        async with self._rematching:
            if table.state.rematch_id is not None:
                return table.state.rematch_id
            fresh = (await self.open(seating.rematch(table.state, seat))).id
            name = table.state.seats[seat].name
            await table.change(
                lambda state: replace(state, rematch_id=fresh).with_news(
                    "{name} has started a rematch.", name=name
                )
            )
            return fresh

    async def deal_again(self, table: Table, seat: int, deal: Deal) -> str:
        """Opens a table for a solitaire's next deal, even if this one is unfinished. Returns its id."""
        fresh = await self.open(
            seating.dealt_if_full(stacked_for(seating.successor(table.state, seat), deal))
        )
        await table.change(lambda state: replace(state, rematch_id=fresh.id))
        return fresh.id

    async def follow(self, moved: Moved) -> None:
        """Brings the tables that are in memory into line with a change to whose seats are whose."""
        edit = partial(merging.merge_seats, moved.old_id, moved.new_id, moved.token_hash)
        await self.change_those_in_use(moved.table_ids, edit)

    async def change_those_in_use(self, table_ids: list[str], edit: Edit) -> None:
        for table_id in await self.cache.in_use(table_ids):
            await (await self.table(table_id)).change(edit)

    async def merge_people(self, old_id: str, new_id: str) -> None:
        """Moves all that `old_id` has to `new_id`. Both people's secrets then identify `new_id`."""
        held = await self.database.write(partial(merging.merge_rows, old_id, new_id))
        await self.follow(Moved(old_id, new_id, None, held))

    def _make_table(self, stored: StoredTable) -> Table:
        table = Table(stored, self.database, self.timing, self.uptime, self.bot_workers, self.notifier.notice)
        table.pacer.start(stored.deadline)
        return table
