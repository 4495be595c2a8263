"""Getting a bot's move on time. The delay is fixed first and always waited out, so it reveals no cards."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from time import monotonic

from cardnight.engine.notation.moves import Move
from cardnight.tables.play import autoplay
from cardnight.tables.play.state import TableState
from cardnight.tables.thinking import jobs
from cardnight.tables.thinking.workers import Workers

log = logging.getLogger(__name__)

#: Seconds allowed for a bot that does not search. It chooses last, so that it sees the latest table.
_QUICK_MOVE = 0.05
_SHORTEST_DELAY = 0.5
_PART_FOR_SEARCH = 0.5
_LONGEST_SEARCH = 0.8
#: Seconds allowed for a search's last playout, and for its answer to come back from the worker.
_SLACK = 0.25
_LONGEST_QUEUE = 3.0
_KILLED_AFTER = 10.0
_SEEDED_ITERATIONS = 12


class Thinker:
    def __init__(self, workers: Workers, seed: int | None) -> None:
        self._workers = workers
        self._seed = seed

    async def moves(
        self, now: Callable[[], TableState], seat: int, delay: float, latest: float
    ) -> list[Move]:
        """The bot's moves, after `delay` seconds but by the time `latest`. `now` gives the table's state."""
        state = now()
        # In a race the table changes under a search, and the level is in the reaction time.
        searches = state.seats[seat].bot == "strong" and not state.info.pace.is_race
        is_timed = searches and self._seed is None
        due = min(monotonic() + max(delay, _SHORTEST_DELAY * is_timed), latest)
        try:
            if is_timed:
                return await self._search_until(state, seat, due, latest)
            if searches:
                await sleep_until(due)
                return await self._seeded_search(state, seat)
        except TimeoutError:
            log.warning("A strong bot ran out of time in %s, so it plays as normal.", state.info.id)
        except Exception:
            log.exception("A strong bot failed in %s, so it plays as normal.", state.info.id)
        await sleep_until(due - _QUICK_MOVE)
        moves = autoplay.quick_moves(now(), seat, self._seed_for(now(), seat))
        await sleep_until(due)
        return moves

    async def _search_until(self, state: TableState, seat: int, due: float, latest: float) -> list[Move]:
        """Waiting for a worker may delay the move. The search may not: its length depends on the cards."""
        wanted = min((due - monotonic()) * _PART_FOR_SEARCH, _LONGEST_SEARCH)
        latest = min(latest, due + _LONGEST_QUEUE)
        async with asyncio.timeout(latest - monotonic()), self._workers.reserved() as worker:
            seconds = wanted / self._workers.crowding
            due = min(max(due, monotonic() + seconds + _SLACK), latest)
            job = partial(jobs.timed_move, state.started_game().view(seat).to_dict(), seconds)
            moves = await asyncio.wait_for(worker(job, _KILLED_AFTER), due - monotonic())
        await sleep_until(due)
        return moves

    async def _seeded_search(self, state: TableState, seat: int) -> list[Move]:
        view, seed = state.started_game().view(seat).to_dict(), str(self._seed_for(state, seat))
        async with self._workers.reserved() as worker:
            return await worker(partial(jobs.seeded_move, view, seed, _SEEDED_ITERATIONS), _KILLED_AFTER)

    def _seed_for(self, state: TableState, seat: int) -> str | None:
        prompts = state.started_game().prompts
        return None if self._seed is None else f"{self._seed}:{seat}:{prompts.seen_by(seat)}"


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(max(moment - monotonic(), 0.0))
