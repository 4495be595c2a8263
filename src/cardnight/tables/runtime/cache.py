"""The tables that are in memory. A table is in one server's cache at a time, and only while it is in use."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from cardnight.tables.errors import Damaged, NoSuchTable, Refusal, StorageTrouble
from cardnight.tables.logs import tag
from cardnight.tables.runtime.pacing import WAKING_TIME
from cardnight.tables.runtime.table import Table
from cardnight.tables.store.database import Database
from cardnight.tables.store.loading import StoredTable, damage_contained, load_table, tables_due_by
from cardnight.tables.store.saving import visit_to
from cardnight.tables.tokens import is_id

log = logging.getLogger(__name__)

#: A server that has been frozen for longer may have lost its tables, and must not show them as they were.
_LONGEST_UNCHECKED = 5.0


class TableCache:
    def __init__(
        self, database: Database, make_table: Callable[[StoredTable], Table], visit_interval: float
    ) -> None:
        self._database = database
        self._visit_interval = visit_interval
        self._make_table = make_table
        self._tables: dict[str, Table] = {}
        #: A lock for each table, held while it is being loaded or put away.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        #: The tables at which the database last said that something was about to happen.
        self._due: set[str] = set()
        #: Due tables that are damaged or have no timer to run. They are loaded again only on request.
        self._stalled: set[str] = set()
        self._checked_at = time.time()

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._tables

    def __len__(self) -> int:
        return len(self._tables)

    async def table(self, table_id: str, insist: bool = True) -> Table:
        """The table, loaded if need be. With `insist`, it is taken from any other server that has it."""
        if self._database.is_shared and time.time() - self._checked_at > _LONGEST_UNCHECKED:
            await self.give_up_unheld()
        table = self._tables.get(table_id)
        if table is None:
            if not is_id(table_id):
                raise NoSuchTable
            async with self.lock_for(table_id):
                table = self._tables.get(table_id) or await self._load(table_id, insist)
        table.last_used = time.monotonic()
        return table

    def admit(self, stored: StoredTable) -> Table:
        table = self._tables[stored.state.id] = self._make_table(stored)
        self._stalled.discard(stored.state.id)
        return table

    def lock_for(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    @asynccontextmanager
    async def locked_if_unloaded(self, table_id: str) -> AsyncIterator[bool]:
        """Yields whether no server has the table loaded. If so, none can load it during the block."""
        async with self.lock_for(table_id):
            if table_id in self._tables or not await self._database.claim(table_id, insist=False):
                yield False
                return
            try:
                yield True
            finally:
                await self._database.release(table_id)

    async def put_away(self, table_id: str) -> None:
        async with self.lock_for(table_id):
            if (table := self._tables.pop(table_id, None)) is not None:
                await table.close()
            await self._database.release(table_id)

    async def put_away_idle(self, seconds: float) -> None:
        await self._note_visits()
        for table_id, table in list(self._tables.items()):
            if table.is_closed or not table.is_idle or time.monotonic() - table.last_used < seconds:
                continue
            if table_id in self._due:
                if table.pacer.has_timers:
                    continue
                self._stalled.add(table_id)
            await self.put_away(table_id)

    async def give_up_unheld(self) -> None:
        asked_at = time.time()
        table_ids = await self._database.to_give_up(self._tables)
        for table_id in table_ids:
            log.info(
                "The table %s has been let go: another server asked for it, or its lock was lost.",
                tag(table_id),
            )
        await asyncio.gather(*map(self.put_away, table_ids))
        self._checked_at = asked_at

    async def wake_due(self) -> None:
        """Bring in the tables at which a bot has a move or a wait is running out, if no server has them."""
        self._due = set(await self._database.read(partial(tables_due_by, time.time() + WAKING_TIME)))
        self._stalled &= self._due
        asleep = list(self._due - self._stalled - self._tables.keys())
        for table_id in await self._database.unclaimed(asleep):
            try:
                await self.table(table_id, insist=False)
            except Damaged:
                self._stalled.add(table_id)
            except Refusal:
                continue

    async def in_use(self, table_ids: list[str]) -> list[str]:
        """Which of these tables some server has in memory."""
        elsewhere = set(table_ids).difference(await self._database.unclaimed(table_ids))
        return [
            each for each in table_ids if each in elsewhere or each in self._tables or each in self._locks
        ]

    async def close(self) -> None:
        await self._note_visits()
        tables, self._tables = self._tables, {}
        await asyncio.gather(*[table.close() for table in tables.values()])

    async def _note_visits(self) -> None:
        """Stores `visited_at` for the loaded tables, in a batch, so that opening one never waits for disk."""
        now = time.time()
        visited = [
            table
            for table in self._tables.values()
            if now - table.visited_at > self._visit_interval and not table.state.is_over
        ]
        with suppress(StorageTrouble):  # the database has logged it, and they are tried again
            await asyncio.gather(*[self._database.save(visit_to(table.state.id, now)) for table in visited])
            for table in visited:
                table.visited_at = now

    async def _load(self, table_id: str, insist: bool) -> Table:
        if not await self._database.claim(table_id, insist):
            raise StorageTrouble("This table is moving from another server; try again in a moment.")
        try:
            stored = await load_table(self._database, table_id)
            with damage_contained(table_id):
                return self.admit(stored)
        except Exception:
            await self._database.release(table_id)
            raise
