"""Reading and writing off the event loop. One thread writes, and commits changes to tables in groups."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError, SQLAlchemyError

from cardnight.engine.words.languages import template
from cardnight.tables.errors import StorageTrouble
from cardnight.tables.logs import rate_limited_logger
from cardnight.tables.store.changes import Change, save_all
from cardnight.tables.store.troubles import NO_ANSWER, cause_of, in_plain_words

log = rate_limited_logger(__name__)

T = TypeVar("T")

_READERS = 4
#: A database that has not answered by then is given up on, so that nobody is left waiting.
_TIMEOUT = 10.0
#: Seconds to wait between commits under load, to gather a larger group: a commit costs five changes.
_GATHERING = 0.015
_NOT_READ = template("That could not be looked up: {cause}. Try again in a moment.")
_NOT_SAVED = template("That could not be saved: {cause}. Try again in a moment.")


class _Uncancellable(asyncio.Future[None]):
    """A task that is cancelled while it waits for this is told only once this is done."""

    def cancel(self, msg: object = None) -> bool:
        return False


class Database:
    """A database that this process has to itself. `SharedDatabase` adds the locking for several servers."""

    is_shared = False

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._readers = ThreadPoolExecutor(_READERS, "database-reader")
        self._writer = ThreadPoolExecutor(1, "database-writer")
        #: Used only by the writer's thread.
        self._connection: Connection | None = None
        self._queue: list[tuple[Change, asyncio.Future[None]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await _answer(self._readers, partial(self._read, work), _NOT_READ)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once the work is on disk. No other work given to `write` runs at the same time."""
        return await self._on_writer(work)

    def save(self, change: Change) -> asyncio.Future[None]:
        """Queues a change; the future is done once it is on disk. A failed one may still have got there."""
        done = _Uncancellable()
        self._queue.append((change, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
            self._draining.add_done_callback(self._fail_if_cut_short)
        return done

    async def claim(self, table_id: str, insist: bool) -> bool:
        """Whether the table is now this process's to change. With `insist`, its holder is asked for it."""
        return True

    async def release(self, table_id: str) -> None:
        """Let another process have the table."""

    async def to_give_up(self, table_ids: Collection[str]) -> set[str]:
        """The tables that another process has asked for, and those of these that are no longer ours."""
        return set()

    async def unclaimed(self, table_ids: list[str]) -> list[str]:
        """Which of these tables no other process holds."""
        return table_ids

    async def close(self) -> None:
        if self._draining is not None:
            await self._draining
        self._writer.submit(self._disconnect)
        self._writer.shutdown()
        self._readers.shutdown()

    async def _on_writer(self, work: Callable[[Connection], T], failure: str = _NOT_SAVED) -> T:
        return await _answer(self._writer, partial(self._commit, work), failure)

    async def _drain(self) -> None:
        while self._queue:
            group = self._queue.copy()
            saving = partial(self._save_group, [change for change, _ in group])
            try:
                errors = await _answer(self._writer, saving, _NOT_SAVED)
            except StorageTrouble as trouble:
                errors = [StorageTrouble(*trouble.args) for _ in group]
            del self._queue[: len(group)]
            for (_, done), error in zip(group, errors, strict=True):
                if error is None:
                    done.set_result(None)
                else:
                    done.set_exception(error)
            if self._queue:
                await asyncio.sleep(_GATHERING)

    def _fail_if_cut_short(self, draining: asyncio.Task[None]) -> None:
        """Fails the queued saves. They cannot be cancelled, so their callers would otherwise hang."""
        if draining.cancelled() or draining.exception():
            while self._queue:
                self._queue.pop()[1].set_exception(
                    StorageTrouble("That could not be saved: the server is stopping.")
                )

    def _save_group(self, changes: Sequence[Change]) -> list[Exception | None]:
        """Commits a group, and returns each change's error or None. A bad change is isolated by halving."""
        try:
            self._commit(partial(self._save, changes))
        except OperationalError:
            raise
        except Exception as error:
            if len(changes) == 1:
                return [_trouble(_NOT_SAVED, error)]
            half = len(changes) // 2
            return self._save_group(changes[:half]) + self._save_group(changes[half:])
        return [None] * len(changes)

    def _save(self, changes: Sequence[Change], connection: Connection) -> None:
        save_all(changes, connection)

    def _read(self, work: Callable[[Connection], T]) -> T:
        with self._engine.connect() as connection:
            return work(connection)

    def _commit(self, work: Callable[[Connection], T]) -> T:
        try:
            connection = self._connection or self._connect()
            with connection.begin():
                return work(connection)
        except DBAPIError as error:
            if error.connection_invalidated:
                self._disconnect()
            raise

    def _connect(self) -> Connection:
        self._connection = self._engine.connect().execution_options(writes=True)
        return self._connection

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.invalidate()
            connection.close()


async def _answer(threads: ThreadPoolExecutor, job: Callable[[], T], failure: str) -> T:
    try:
        async with asyncio.timeout(_TIMEOUT):
            return await asyncio.get_running_loop().run_in_executor(threads, job)
    except (SQLAlchemyError, TimeoutError) as error:
        raise _trouble(failure, error) from error


def _trouble(failure: str, error: Exception) -> StorageTrouble:
    log.error("The database failed: %s.", NO_ANSWER if isinstance(error, TimeoutError) else cause_of(error))
    return StorageTrouble(failure, cause=in_plain_words(error))
