"""Many tables that each move on a timetable: how long a move takes to reach everyone, and in what memory."""

import asyncio
import gc
import random
import time
from pathlib import Path
from statistics import quantiles

from benchmarks.load import servers
from benchmarks.load.at_card_night import CardNightTable
from benchmarks.load.crowd import Place, crowd
from benchmarks.load.players import NAMES

_BETWEEN_MOVES = 2.0
#: Nearly two games' length, so that the tables are of all ages.
_SPREAD = 150


async def measure(folder: Path, tables: int, seconds: float) -> list[list[str]]:
    with servers.card_night(folder) as server:
        async with crowd(CardNightTable, server.url, tables, _SPREAD) as places:
            gc.disable()  # or the players' own collections would be timed as the server's delay
            start, cpu, own_cpu = time.monotonic(), server.cpu_seconds(), time.process_time()
            playing = asyncio.gather(*[_keep_to_timetable(place, start, start + seconds) for place in places])
            memory = [server.megabytes()]
            while not playing.done():
                await asyncio.wait([playing], timeout=1)
                memory.append(server.megabytes())
            taken = time.monotonic() - start
            gc.enable()
            shares = (server.cpu_seconds() - cpu) / taken, (time.process_time() - own_cpu) / taken
            delays = [delay for at_one_place in await playing for delay in at_one_place]
    percentiles = quantiles(delays, n=100, method="inclusive")
    figures = {
        "Tables": f"{tables:,}",
        "Sockets": f"{tables * len(NAMES):,}",
        "Moves": f"{len(delays):,}",
        "Median, ms": f"{percentiles[49] * 1000:.1f}",
        "p99, ms": f"{percentiles[98] * 1000:.1f}",
        "Slowest, ms": f"{max(delays) * 1000:.0f}",
        "Most memory, MB": f"{max(memory):.0f}",
        "Growth in the last third, MB": f"{memory[-1] - memory[len(memory) * 2 // 3]:+.0f}",
        "Server's core": f"{shares[0]:.0%}",
        "Players' core": f"{shares[1]:.0%}",
    }
    return [list(figures), list(figures.values())]


async def _keep_to_timetable(place: Place, start: float, end: float) -> list[float]:
    """Each delay runs from when the move was due, so a stall counts against every move that it holds up."""
    delays = []
    due = start + random.uniform(0, _BETWEEN_MOVES)
    while due < end:
        await asyncio.sleep(due - time.monotonic())
        began = min(due, time.monotonic())  # a timer can be a little early
        await place.move()
        delays.append(time.monotonic() - began)
        await place.carry_on()
        due += _BETWEEN_MOVES
    return delays
