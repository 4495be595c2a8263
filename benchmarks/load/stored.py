"""What the home page and a move cost, with few games in the database and with many."""

import shutil
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median

from aiohttp import ClientSession

from benchmarks.load import archive, servers
from benchmarks.load.at_card_night import CardNightPlayer, CardNightTable
from benchmarks.load.crowd import crowd
from benchmarks.load.players import GAME, NAMES, Player, session_with
from cardnight.tables.tokens import new_secret

FEW = 1000

_ORIGINALS = 20
_IN_PLAY = 5
_TURNS = 5
#: The cookie of the person whose home page it is.
_REGULAR = {"Cookie": f"cardnight={new_secret()}"}


class RegularsTable(CardNightTable):
    async def seat_players(self) -> tuple[str, list[Player]]:
        table = await _set_up_for_regular(self._session)
        seats = [await self.post(f"/api/tables/{table}/seats", name=name) for name in NAMES[1:]]
        return f"/t/{table}/socket", [CardNightPlayer(None), *[CardNightPlayer(s["token"]) for s in seats]]


async def measure(folder: Path, many: int, seconds: float) -> list[list[str]]:
    """The two servers take turns, so that a busy moment falls on both."""
    small, large = folder / "few", folder / "many"
    await _play_originals(small)
    shutil.copytree(small, large)
    archive.fill(small, FEW)
    archive.fill(large, many)
    async with AsyncExitStack() as stack:
        trials = []
        for data in (small, large):
            server = stack.enter_context(servers.card_night(data))
            session = await stack.enter_async_context(session_with(server.url, _REGULAR))
            (place,) = await stack.enter_async_context(crowd(CardNightTable, server.url, 1, 0))
            trials += [(server, partial(_visit_home, session)), (server, partial(place.play, 1))]
        each = seconds / _TURNS / len(trials)
        rounds = [[await _cost(*trial, each) for trial in trials] for _ in range(1 + _TURNS)]
    costs = [map(median, zip(*turns, strict=True)) for turns in zip(*rounds[1:], strict=True)]
    figures = [f"{cost * 1000:.2f}" for pair in costs for cost in pair]
    return [
        ["Stored games", "Home page, ms", "Its CPU, ms", "A move, ms", "Its CPU, ms"],
        [f"{FEW:,}", *figures[:4]],
        [f"{many:,}", *figures[4:]],
    ]


async def _play_originals(data: Path) -> None:
    """The regular has a seat in every finished game, which is the worst case for their home page."""
    with servers.card_night(data) as server:
        async with session_with(server.url, _REGULAR) as session:
            for _ in range(_ORIGINALS):
                async with RegularsTable(session) as table:
                    while not table.is_over:
                        await table.move()
            for _ in range(_IN_PLAY):
                async with RegularsTable(session) as table:
                    await table.move()


async def _set_up_for_regular(session: ClientSession) -> str:
    form = {"name": NAMES[0], "company": "friends", "players": str(len(NAMES))}
    async with session.post(f"/games/{GAME}", data=form, allow_redirects=False) as reply:
        return reply.headers["Location"].removeprefix("/t/")


async def _visit_home(session: ClientSession) -> None:
    async with session.get("/") as reply:
        listed = (await reply.text()).count('href="t/')
    if listed != _IN_PLAY:
        raise ValueError(f"The home page lists {listed} tables, not {_IN_PLAY}.")


async def _cost(
    server: servers.Server, act: Callable[[], Awaitable[None]], seconds: float
) -> tuple[float, float]:
    """The mean wait, and the server's CPU time, doing one at a time."""
    start, cpu, done = time.monotonic(), server.cpu_seconds(), 0
    while (taken := time.monotonic() - start) < seconds:
        await act()
        done += 1
    return taken / done, (server.cpu_seconds() - cpu) / done
