"""The tasks that serve one socket, which end together."""

import asyncio
from collections.abc import Awaitable, Callable

from fastapi import WebSocketDisconnect

Job = Callable[[], Awaitable[None]]


class SocketTasks:
    """Like a `TaskGroup`, but its errors make no reference cycle, so a closed connection is freed at once."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._ended: asyncio.Future[Exception | None] = asyncio.Future()

    def start(self, job: Job) -> None:
        task = asyncio.create_task(self._run(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def until_disconnected(self) -> None:
        """A job that fails stops the others too, and its error is raised here."""
        try:
            if error := await self._ended:
                raise error
        finally:
            for task in self._tasks:
                task.cancel()
            if self._tasks:
                await asyncio.wait(self._tasks)

    async def _run(self, job: Job) -> None:
        try:
            await job()
        except Exception as error:
            if not self._ended.done():
                self._ended.set_result(None if isinstance(error, WebSocketDisconnect) else error)
