"""Moves for each second of a server's CPU when nobody stops to think, with boardgame.io beside it."""

import asyncio
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.load import servers
from benchmarks.load.at_boardgame_io import BoardgameTable
from benchmarks.load.at_card_night import CardNightTable
from benchmarks.load.crowd import Place, crowd
from benchmarks.load.players import NAMES

_TABLES = 100
_SPREAD = 80
_TURNS = 10


class Turn(NamedTuple):
    moves_per_cpu_second: float
    share_of_core: float


async def measure(folder: Path, seconds: float) -> list[list[str]]:
    """The two take turns, so that a busy moment falls on both. The first turn only warms them up."""
    async with AsyncExitStack() as stack:
        rivals = []
        for kind, running in (
            (CardNightTable, servers.card_night(folder)),
            (BoardgameTable, servers.boardgame_io()),
        ):
            server = stack.enter_context(running)
            places = await stack.enter_async_context(crowd(kind, server.url, _TABLES, _SPREAD))
            rivals.append((server, places))
        rounds = [[await take_turn(*rival, seconds / _TURNS) for rival in rivals] for _ in range(1 + _TURNS)]
    ours, theirs = zip(*rounds[1:], strict=True)
    peer_rate = median(turn.moves_per_cpu_second for turn in theirs)
    rows = [["Server", "Moves a CPU-second", "Ratio", "Its core", "Bytes for each seat and move"]]
    for name, turns, (_, places) in zip(("Card Night", "boardgame.io"), (ours, theirs), rivals, strict=True):
        rate, share = map(median, zip(*turns, strict=True))
        size = sum(place.bytes_heard for place in places) / sum(place.moves for place in places) / len(NAMES)
        rows.append([name, f"{rate:,.0f}", f"{rate / peer_rate:.2f}×", f"{share:.0%}", f"{size:,.0f}"])
    return rows


async def take_turn(server: servers.Server, places: list[Place], seconds: float) -> Turn:
    start, cpu, moves = time.monotonic(), server.cpu_seconds(), sum(place.moves for place in places)

    async def hurry(place: Place) -> None:
        while time.monotonic() < start + seconds:
            await place.play(1)

    await asyncio.gather(*map(hurry, places))
    used = server.cpu_seconds() - cpu
    return Turn((sum(place.moves for place in places) - moves) / used, used / (time.monotonic() - start))
