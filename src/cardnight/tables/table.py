"""A table in memory. Changes go one at a time, and nobody hears of one until it is on disk."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Protocol

from cardnight.tables import absence, playing, storage
from cardnight.tables.database import Database
from cardnight.tables.errors import NotAllowed, StorageTrouble, WrongToken
from cardnight.tables.pacing import Pacer, Timing
from cardnight.tables.reflexes import Reflexes
from cardnight.tables.state import TableState
from cardnight.tables.workers import Workers

Edit = Callable[[TableState], TableState]
#: Told of each committed change, with the state before it.
Observer = Callable[["Table", TableState], None]


class Watcher(Protocol):
    """Someone who is present."""

    @property
    def seats(self) -> list[int]: ...

    def changed(self) -> None: ...


class Table:
    def __init__(
        self,
        stored: storage.StoredTable,
        database: Database,
        timing: Timing,
        workers: Workers,
        observer: Observer,
    ) -> None:
        self.state, self._commands, self.last_moved_at = stored
        self._database = database
        self._observer = observer
        self._lock = asyncio.Condition()
        self._watchers: list[Watcher] = []
        self._may_differ_from_disk = False
        self.is_closed = False
        self.reflexes = Reflexes()
        self.pacer = Pacer(self, timing, workers)
        self.pacer.review()

    @property
    def present(self) -> set[int]:
        return {seat for watcher in self._watchers for seat in watcher.seats}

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
        token_hash = self.state.seats[seat].token_hash

        def edit(state: TableState) -> TableState:
            if token_hash is None or state.seats[seat].token_hash != token_hash:
                raise WrongToken("That seat has been given a new link.")
            if any((each, command_id) in self._commands for each in state.sharing_with(seat)):
                return state
            if state.seats[seat].has_resigned:
                raise NotAllowed("You have resigned, and a bot has your seat.")
            after = playing.play(absence.come_back(state, token_hash), seat, move, command_id, prompt)
            self.pacer.check_not_too_soon(_last_verbs(after))
            return after

        races = self.state.info.pace.reaction
        hold = self.pacer.hold_for(seat) if races else 0
        # The move is judged as it arrives too, or one sent too early could ripen while it is held.
        if hold and any(verb in races for verb in _last_verbs(edit(self.state))):
            await self._hold(seat, hold)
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

    async def _hold(self, seat: int, seconds: float) -> None:
        """Someone who has lost the race is told at once."""
        prompt = self.state.prompt(seat)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), self._lock:
                await self._lock.wait_for(lambda: self.state.is_over or self.state.prompt(seat) != prompt)

    async def _commit(self, edit: Edit, is_slow: bool) -> TableState:
        async with self._lock:
            if self._may_differ_from_disk:
                await self._reload()
            before = self.state
            after = await asyncio.to_thread(edit, before) if is_slow else edit(before)
            if after is before:
                return before
            try:
                await self._database.write(partial(storage.save, storage.Change.between(before, after)))
            except StorageTrouble:
                self._may_differ_from_disk = True
                raise
            if after.history is not before.history and (entry := after.history.last) is not None:
                self.last_moved_at = time.time()
                self._commands.add((entry.seat, entry.command_id))
            self.state = after
            self._lock.notify_all()
            self.announce()
            self._observer(self, before)
            return after

    async def _reload(self) -> None:
        """A commit that reported failure may yet have reached the disk."""
        stored = await self._database.read(partial(storage.load_table, self.state.id))
        self.state, self._commands, self.last_moved_at = stored
        self._may_differ_from_disk = False
        self.announce()


def _last_verbs(state: TableState) -> list[str]:
    return [move.split()[0] for move in state.history.last.moves] if state.history.last else []
