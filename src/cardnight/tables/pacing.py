"""Time at a table. The engine has no clock: pauses, deadlines and the bots' delays are added here."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from cardnight.engine.errors import IllegalMove
from cardnight.engine.events import SPECTATOR
from cardnight.tables import autoplay, playing
from cardnight.tables.errors import Refusal, StorageTrouble, TooSoon
from cardnight.tables.state import TableState

if TYPE_CHECKING:
    from cardnight.tables.table import Table

log = logging.getLogger(__name__)

_SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.4}
#: A bot that is carrying on with its turn has already done its thinking.
_FOLLOW_UP = 0.65
_CLOSING_WAIT = 8.0
_STORAGE_RETRY = 2.0


@dataclass(frozen=True)
class Timing:
    """Tests scale the delays and pauses down, and seed the bots."""

    bots: float = 1.0
    pauses: float = 1.0
    seed: int | None = None


class Pacer:
    """Keeps one timer running for each thing that will happen by itself."""

    def __init__(self, table: "Table", timing: Timing) -> None:
        self._table = table
        self._timing = timing
        self._timers: dict[object, asyncio.Task[None]] = {}
        self._pause_began = 0.0
        self._paused_after: int | None = None
        self._is_stopped = False

    def review(self) -> None:
        """Start the timers that the table now calls for, and drop those that it no longer does."""
        self._note_pause()
        wanted = self._wanted_timers()
        for key in self._timers.keys() - wanted.keys():
            self._timers.pop(key).cancel()
        for key in wanted.keys() - self._timers.keys():
            self._timers[key] = asyncio.create_task(self._run(wanted[key]))

    def stop(self) -> None:
        self._is_stopped = True
        self.review()

    @property
    def is_idle(self) -> bool:
        """Whether nothing more will happen until a person acts."""
        return all(timer.done() for timer in self._timers.values())

    def pause_left(self) -> float:
        if self._paused_after is None:
            return 0.0
        length = self._table.state.info.pace.pause * self._timing.pauses
        return max(self._pause_began + length - time.monotonic(), 0.0)

    def check_not_too_soon(self, after: TableState) -> None:
        pace, left = after.info.pace, self.pause_left()
        verbs = [] if after.last_entry is None else playing.verbs_of(after.last_entry)
        if left and pace.pause_holds_people and any(verb in pace.held for verb in verbs):
            raise TooSoon(left)

    def _note_pause(self) -> None:
        game = self._table.state.game
        if game is None or game.is_over or not game.table.invites_pause():
            self._paused_after = None
        elif self._paused_after != (move := game.prompts.seen_by(SPECTATOR)):
            self._paused_after, self._pause_began = move, time.monotonic()

    def _wanted_timers(self) -> dict[object, Callable[[], Awaitable[None]]]:
        """By a key that lasts as long as the reason for the timer does."""
        state = self._table.state
        game = state.game
        if game is None or game.is_over or self._is_stopped or self._table.readers:
            return {}
        timers: dict[object, Callable[[], Awaitable[None]]] = {
            (number, state.prompt(number)): partial(self._move_bot, number)
            for number, seat in enumerate(state.seats)
            if seat.bot and game.legal_moves(number)
        }
        if game.table.lapse_move() is not None:
            timers["closing", state.prompt(SPECTATOR)] = self._end_closing_wait
        return timers

    async def _run(self, timer: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                return await timer()
            except StorageTrouble:
                await asyncio.sleep(_STORAGE_RETRY)
            except (Refusal, IllegalMove):
                return None  # someone else moved first
            except Exception:
                log.exception("A timer failed at a table of %s.", self._table.state.info.id)
                return None

    async def _move_bot(self, seat: int) -> None:
        state = self._table.state
        pace, prompt = state.info.pace, state.prompt(seat)
        follows_up = state.last_entry is not None and state.last_entry.seat == seat
        await self._dawdle(pace.think * (_FOLLOW_UP if follows_up else 1))
        moves = autoplay.bot_moves(self._table.state, seat, self._timing.seed)
        if not moves:
            return
        await self._dawdle(pace.reaction.get(moves[0].verb, 0))
        if moves[0].verb in pace.held:
            await asyncio.sleep(self.pause_left())
        text = "; ".join(move.text for move in moves)
        await self._table.change(partial(playing.play, seat=seat, move=text, command_id=None, prompt=prompt))

    async def _dawdle(self, seconds: float) -> None:
        speed = _SPEEDS[self._table.state.speed]
        await asyncio.sleep(seconds * speed * self._timing.bots * random.uniform(0.75, 1.25))

    async def _end_closing_wait(self) -> None:
        await asyncio.sleep(_CLOSING_WAIT * self._timing.pauses)
        await self._table.change(autoplay.let_closing_wait_lapse)
