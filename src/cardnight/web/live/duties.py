"""The tasks that serve one socket, which end together."""

import asyncio
from collections.abc import Awaitable, Callable

from fastapi import WebSocketDisconnect

Duty = Callable[[], Awaitable[None]]


class Duties:
    """Like a `TaskGroup`, but its errors make no reference cycle, so a closed connection is freed at once."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._ended: asyncio.Future[Exception | None] = asyncio.Future()

    def start(self, duty: Duty) -> None:
        task = asyncio.create_task(self._run(duty))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def until_disconnected(self) -> None:
        """A duty that fails stops the others too, and its error is raised here."""
        try:
            if error := await self._ended:
                raise error
        finally:
            for task in self._tasks:
                task.cancel()
            if self._tasks:
                await asyncio.wait(self._tasks)

    async def _run(self, duty: Duty) -> None:
        try:
            await duty()
        except Exception as error:
            if not self._ended.done():
                self._ended.set_result(None if isinstance(error, WebSocketDisconnect) else error)
