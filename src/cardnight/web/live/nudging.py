"""After a clear mistake, offering a learner the chance to take it back."""

import asyncio
import logging
from collections.abc import Iterator
from functools import partial
from typing import Any

from cardnight.engine.words.phrases import Phrase
from cardnight.tables.errors import Busy
from cardnight.tables.play import takebacks
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime import hints
from cardnight.tables.runtime.table import Table
from cardnight.tables.thinking import jobs
from cardnight.tables.thinking.workers import Workers
from cardnight.web.live.viewpoint import Viewpoint

log = logging.getLogger(__name__)

#: The name of the switch, among a browser's `helps`.
NUDGES = "nudges"
_MOST_JUDGED = 5
_KILLED_AFTER = 20.0


def can_nudge(state: TableState) -> bool:
    """Only where it takes nothing from anyone: one person, among bots."""
    return len(state.owners) == 1 and not state.settings.lesson and hints.why_none(state) is None


def nudge_for(viewpoint: Viewpoint, state: TableState, seat: int) -> str:
    """It stands for as long as a takeback would undo the move that it is about."""
    if viewpoint.nudge is None or not _can_be_taken_back(state, seat, viewpoint.nudge[0]):
        return ""
    words = Phrase("Your last move gave up about {cost:.0%} of a win.", cost=viewpoint.nudge[1])
    return viewpoint.lens(state).voice.say(words) if can_nudge(state) else ""


class Nudger:
    def __init__(self, workers: Workers, table: Table, viewpoint: Viewpoint) -> None:
        self._workers = workers
        self._table = table
        self._viewpoint = viewpoint
        self._one_at_a_time = asyncio.Lock()

    def is_wanted(self, before: TableState, after: TableState, command_id: str) -> bool:
        if NUDGES not in self._viewpoint.helps or after.history.length != before.history.length + 1:
            return False
        return can_nudge(after) and next(after.history.standing()).command_id == command_id

    async def consider(self, before: TableState, after: TableState, seat: int) -> None:
        entry = after.history.last
        assert entry is not None
        async with self._one_at_a_time:
            if not _can_be_taken_back(self._table.state, seat, entry.command_id):
                return
            job = partial(jobs.worst_mistake, list(_choices(before, seat, entry.moves))[-_MOST_JUDGED:])
            try:
                cost = await self._workers.run(job, _KILLED_AFTER)
            except Busy:
                return
            except Exception:
                log.exception("A move could not be judged in %s.", after.info.id)
                return
        if cost:
            self._viewpoint.nudge = entry.command_id, cost
            self._table.announce()


def _choices(before: TableState, seat: int, moves: list[str]) -> Iterator[tuple[dict[str, Any], str]]:
    """Only a batch's last move can show something new, so the others can be played again on a copy."""
    game = before.started_game().clone()
    for at, move in enumerate(moves):
        if at:
            game.play(moves[at - 1], seat)
        yield game.view(seat).to_dict(), move


def _can_be_taken_back(state: TableState, seat: int, command_id: str | None) -> bool:
    own = (each.command_id for each in state.history.standing() if each.seat == seat and each.command_id)
    return next(own, None) == command_id and takebacks.terms(state, seat) == "free"
