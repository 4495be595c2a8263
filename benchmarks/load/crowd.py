"""Many tables at once, each giving way to a new one when its game ends."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import ClientSession

from benchmarks.load.players import Table, session_with

_ARRIVING_AT_ONCE = 50


class Place:
    """Where one game follows another."""

    def __init__(self, kind: type[Table], session: ClientSession) -> None:
        self._kind, self._session = kind, session
        self._leaving = AsyncExitStack()
        self.moves = self.bytes_heard = 0

    async def start_a_game(self) -> None:
        await self.leave()
        self._table = await self._leaving.enter_async_context(self._kind(self._session))

    async def move(self) -> None:
        await self._table.move()
        self.moves += 1
        self.bytes_heard, self._table.bytes_heard = self.bytes_heard + self._table.bytes_heard, 0

    async def carry_on(self) -> None:
        if self._table.is_over:
            await self.start_a_game()

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            await self.move()
            await self.carry_on()

    async def leave(self) -> None:
        await self._leaving.aclose()


@asynccontextmanager
async def crowd(kind: type[Table], url: str, size: int, spread: int) -> AsyncIterator[list[Place]]:
    """Each place is from 0 to `spread` moves into play, so that games neither start nor end together."""
    door = asyncio.Semaphore(_ARRIVING_AT_ONCE)

    async def arrive(place: Place, moves: int) -> None:
        async with door:
            await place.start_a_game()
            await place.play(moves)

    async with session_with(url) as session:
        places = [Place(kind, session) for _ in range(size)]
        try:
            await asyncio.gather(*[arrive(place, at * spread // size) for at, place in enumerate(places)])
            yield places
        finally:
            await asyncio.gather(*[place.leave() for place in places])
