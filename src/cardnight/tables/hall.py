"""All of a server's tables. Each is loaded from the database when it is first asked for."""

import asyncio
import logging
import os
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import Engine

from cardnight.tables import seating, storage
from cardnight.tables.database import Database
from cardnight.tables.dealing import Dealer, stacked_for
from cardnight.tables.errors import NotFound, Refusal, StorageTrouble
from cardnight.tables.pacing import Timing
from cardnight.tables.people import Person
from cardnight.tables.push import Notifier
from cardnight.tables.questions import Questions
from cardnight.tables.state import Deal, TableState
from cardnight.tables.table import Table
from cardnight.tables.tokens import is_id, new_secret
from cardnight.tables.workers import Workers

log = logging.getLogger(__name__)

_WORKERS_OF_A_KIND = min(max(os.cpu_count() or 1, 2), 4)


class Hall:
    def __init__(self, engine: Engine, timing: Timing | None = None) -> None:
        self.database = Database(engine)
        self.timing = timing or Timing()
        self.notifier = Notifier(self.database)
        # Apart, so that a bot never waits behind a long question.
        self.bot_workers = Workers(_WORKERS_OF_A_KIND)
        self.question_workers = Workers(_WORKERS_OF_A_KIND)
        self.questions = Questions(self.question_workers)
        self.dealer = Dealer(self.question_workers, self.timing.seed)
        self._tables: dict[str, Table] = {}
        self._rematching = asyncio.Lock()

    async def open(self, state: TableState) -> Table:
        await self.database.write(partial(storage.save, storage.Change.between(None, state)))
        table = self._admit(storage.StoredTable(state, set(), time.time()))
        self.notifier.notice(table, replace(state, game=None))
        return table

    async def table(self, table_id: str) -> Table:
        if table_id in self._tables:
            return self._tables[table_id]
        if not is_id(table_id):
            raise NotFound("table")
        try:
            return self._admit(await self.database.read(partial(storage.load_table, table_id)))
        except (LookupError, TypeError, ValueError) as error:
            log.error("A table could not be loaded: %s", error)
            raise StorageTrouble("This table could not be loaded; the server's log says why.") from None

    async def watched(self, watch_id: str) -> Table:
        if not is_id(watch_id):
            raise NotFound("table")
        return await self.table(await self.database.read(partial(storage.watched_table, watch_id)))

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
            fresh = (await self.open(seating.rematch(table.state))).state.id
            announcement = f"{table.state.names[seat]} has started a rematch."
            await table.change(lambda state: replace(state, rematch_id=fresh).with_remark(announcement))
            return fresh

    async def deal_again(self, table: Table, deal: Deal) -> str:
        """The id of a new table for a solitaire's player, who leaves this one, finished or not."""
        fresh = await self.open(seating.dealt_if_full(stacked_for(seating.successor(table.state), deal)))
        await table.change(lambda state: replace(state, rematch_id=fresh.state.id))
        return fresh.state.id

    async def wake_tables(self) -> None:
        """Restart the bots and deadlines that were running when the server stopped."""
        for table_id in await self.database.read(storage.tables_to_wake):
            with suppress(Refusal):
                await self.table(table_id)

    async def close(self) -> None:
        await asyncio.gather(*[table.close() for table in self._tables.values()])
        await asyncio.gather(self.bot_workers.close(), self.question_workers.close())
        await self.notifier.finish_sending()
        await self.database.close()

    def _admit(self, stored: storage.StoredTable) -> Table:
        """Of two loads at once the first to finish stands, so that a table is never in memory twice."""
        if stored.state.id not in self._tables:
            self._tables[stored.state.id] = Table(
                stored, self.database, self.timing, self.bot_workers, self.notifier.notice
            )
        return self._tables[stored.state.id]
