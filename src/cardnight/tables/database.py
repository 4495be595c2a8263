"""Reading and writing off the event loop. One writer commits whatever has queued up, as a group."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from cardnight.tables.errors import StorageTrouble

log = logging.getLogger(__name__)

T = TypeVar("T")
Work = Callable[[Connection], Any]


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._queue: list[tuple[Work, asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def read(self, work: Callable[[Connection], T]) -> T:
        try:
            return await asyncio.to_thread(self._read, work)
        except SQLAlchemyError as error:
            raise _trouble("The table could not be read", error) from error

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once the work is on disk."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append((work, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        try:
            return await done
        except SQLAlchemyError as error:
            raise _trouble("That could not be saved, so nothing has changed", error) from error

    async def close(self) -> None:
        if self._draining is not None:
            await self._draining
        self._writer.shutdown()

    def _read(self, work: Callable[[Connection], T]) -> T:
        with self._engine.connect() as connection:
            return work(connection)

    async def _drain(self) -> None:
        while self._queue:
            group, self._queue = self._queue, []
            works = [work for work, _ in group]
            outcomes = await asyncio.get_running_loop().run_in_executor(self._writer, self._commit, works)
            for (_, done), outcome in zip(group, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)

    def _commit(self, works: list[Work]) -> list[Any]:
        """Each work's result or error. If one of them spoils the group, the others are tried without it."""
        results: list[Any] = []
        has_begun = False
        try:
            with self._engine.execution_options(writes=True).begin() as connection:
                has_begun = True
                for work in works:
                    results.append(work(connection))
        except Exception as error:
            if not has_begun or len(results) == len(works):
                return [error] * len(works)
            culprit = len(results)
            others = works[:culprit] + works[culprit + 1 :]
            results = self._commit(others) if others else []
            results.insert(culprit, error)
        return results


def cause_of(error: SQLAlchemyError) -> str:
    """The driver's own words, without the statement and its parameters."""
    return (str(getattr(error, "orig", None) or error).splitlines() or ["unknown"])[0].rstrip(".")


def _trouble(what: str, error: SQLAlchemyError) -> StorageTrouble:
    log.error("%s: %s", what, cause_of(error))
    return StorageTrouble(f"{what} ({cause_of(error)}); try again in a moment.")
