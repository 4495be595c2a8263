"""A table in memory. Changes go one at a time, and nobody hears of one until it is on disk."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Protocol

from cardnight.tables import playing, storage
from cardnight.tables.database import Database
from cardnight.tables.errors import StorageTrouble
from cardnight.tables.pacing import Pacer, Timing
from cardnight.tables.state import TableState

Edit = Callable[[TableState], TableState]


class Watcher(Protocol):
    """Someone who is present."""

    @property
    def seat(self) -> int | None: ...

    def changed(self) -> None: ...


class Table:
    def __init__(self, stored: storage.StoredTable, database: Database, timing: Timing) -> None:
        self.state, self._commands = stored
        self._database = database
        self._lock = asyncio.Lock()
        self._watchers: list[Watcher] = []
        self._may_differ_from_disk = False
        self.pacer = Pacer(self, timing)
        self.pacer.review()

    @property
    def present(self) -> set[int]:
        return {watcher.seat for watcher in self._watchers if watcher.seat is not None}

    @property
    def readers(self) -> list[int]:
        """The seats that are present, and have yet to dismiss the last hand's result."""
        state = self.state
        return [seat for seat in sorted(self.present) if state.seats[seat].results_read < state.results]

    @contextmanager
    def watched_by(self, watcher: Watcher) -> Iterator[None]:
        self._watchers.append(watcher)
        self.announce()
        try:
            yield
        finally:
            self._watchers.remove(watcher)
            self.announce()

    def announce(self) -> None:
        self.pacer.review()
        for watcher in self._watchers:
            watcher.changed()

    async def play(self, seat: int, move: str, command_id: str, prompt: str | None = None) -> TableState:
        """A person's move. One whose id has been played already is not played again."""

        def edit(state: TableState) -> TableState:
            if (seat, command_id) in self._commands:
                return state
            after = playing.play(state, seat, move, command_id, prompt)
            self.pacer.check_not_too_soon(after)
            return after

        return await self.change(edit)

    async def change(self, edit: Edit, is_slow: bool = False) -> TableState:
        """Store and announce the state that `edit` makes. A slow edit runs off the event loop."""
        # Shielded, because a caller that was cancelled in mid-commit would leave memory behind the disk.
        commit = asyncio.ensure_future(self._commit(edit, is_slow))
        commit.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(commit)

    async def close(self) -> None:
        self.pacer.stop()
        async with self._lock:
            pass

    async def _commit(self, edit: Edit, is_slow: bool) -> TableState:
        async with self._lock:
            if self._may_differ_from_disk:
                await self._reload()
            before = self.state
            after = await asyncio.to_thread(edit, before) if is_slow else edit(before)
            if after is before:
                return before
            try:
                await self._database.write(partial(storage.save_change, before=before, after=after))
            except StorageTrouble:
                self._may_differ_from_disk = True
                raise
            entry = after.last_entry
            if entry is not None and entry.seat is not None and entry.command_id is not None:
                self._commands.add((entry.seat, entry.command_id))
            self.state = after
            self.announce()
            return after

    async def _reload(self) -> None:
        """A commit that reported failure may yet have reached the disk."""
        self.state, self._commands = await self._database.read(
            partial(storage.load_table, table_id=self.state.id)
        )
        self._may_differ_from_disk = False
        self.announce()
