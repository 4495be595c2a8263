"""Processes that think for the server, so that its event loop never has to.

They start when they are first needed. Each one reads its jobs from a pipe, and ends when that closes,
so none outlives a server that was killed.
"""

import asyncio
import faulthandler
import os
import signal
import sys
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any, Protocol, TypeVar

from anyio import CapacityLimiter, to_process

from cardnight.games.catalogue import all_games
from cardnight.tables.errors import Busy

T = TypeVar("T")

_NICENESS = 10
_MOST_MEMORY = 1024**3
_LONGEST_START = 30.0
_MOST_WAITING_EACH = 16


class Worker(Protocol):
    def __call__(self, job: Callable[[], T], limit: float) -> Awaitable[T]:
        """The job's result. After `limit` seconds the process is killed, and this is a `TimeoutError`."""


class Workers:
    def __init__(self, count: int) -> None:
        self._count = count
        self._free = asyncio.Semaphore(count)
        self._wanted = 0
        self._jobs: set[asyncio.Task[Any]] = set()
        #: Set while no job is running or waiting.
        self.idle = asyncio.Event()
        self.idle.set()

    @property
    def crowding(self) -> float:
        """How many jobs are running or waiting for each worker; at least 1."""
        return max(self._wanted / self._count, 1.0)

    async def run(self, job: Callable[[], T], limit: float) -> T:
        """Runs a job that a person asked for. Raises `Busy` if the queue is long."""
        if self.crowding >= _MOST_WAITING_EACH:
            raise Busy("The server has too much to think about just now; try again in a moment.")
        async with self.reserved() as worker:
            return await worker(job, limit)

    @asynccontextmanager
    async def reserved(self) -> AsyncIterator[Worker]:
        """A worker that is up and ready.

        A job whose caller stops waiting runs on, as that costs less than starting another process.
        """
        latest: asyncio.Task[Any] | None = None

        def worker(job: Callable[[], T], limit: float) -> Awaitable[T]:
            nonlocal latest
            latest = task = asyncio.create_task(_in_a_process(job, limit))
            self._jobs.add(task)
            task.add_done_callback(self._forget)
            return asyncio.shield(task)

        self._wanted += 1
        self.idle.clear()
        try:
            await self._free.acquire()
            try:
                await worker(_set_up_process, _LONGEST_START)
                yield worker
            finally:
                assert latest is not None
                latest.add_done_callback(lambda _: self._free.release())
        finally:
            self._wanted -= 1
            if not self._wanted:
                self.idle.set()

    async def close(self) -> None:
        """Kills the workers that are busy. The idle ones end with the event loop."""
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)

    def _forget(self, job: asyncio.Task[Any]) -> None:
        self._jobs.discard(job)
        if not job.cancelled():
            job.exception()  # or asyncio complains when its caller has left


async def _in_a_process(job: Callable[[], T], limit: float) -> T:
    async with asyncio.timeout(limit):
        # `Workers` does the limiting, and anyio's own would make one kind of job wait for another.
        return await to_process.run_sync(_do, job, limit, cancellable=True, limiter=CapacityLimiter(1))


def _do(job: Callable[[], T], limit: float) -> T:
    # If the server has been killed, nobody else will stop a job that is stuck.
    faulthandler.dump_traceback_later(limit + 1, exit=True)
    try:
        _set_up_process()
        return job()
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        raise
    finally:
        faulthandler.cancel_dump_traceback_later()


@cache
def _set_up_process() -> None:
    # Ctrl-C reaches every process of a terminal, and it is for the server to stop its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    all_games()
    if sys.platform != "win32":
        import resource

        os.nice(_NICENESS)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
