"""The server's clock: a timer for each pause, deadline and bot's move that is due at a table."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Protocol

from cardnight.engine.errors import IllegalMove
from cardnight.engine.journal.events import Event
from cardnight.host import moments
from cardnight.host.bot_pace import time_to_react, time_to_think
from cardnight.host.due import waits_for_calls
from cardnight.lessons.script import Beat
from cardnight.tables.errors import Refusal, StorageTrouble, TooSoon
from cardnight.tables.play import absence, autoplay, learning, playing
from cardnight.tables.play.deadlines import Deadline, deadlines
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime.bot_timing import Thinker, sleep_until
from cardnight.tables.runtime.fair_races import RaceHandicaps
from cardnight.tables.runtime.uptime import Uptime
from cardnight.tables.thinking.workers import Workers

log = logging.getLogger(__name__)

Timer = Callable[[], Awaitable[None]]
Edit = Callable[[TableState], TableState]

#: Seconds before its deadline at which a table is loaded. A deadline is at least this long after loading.
WAKING_TIME = 120

_SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.4}
#: A bot's call comes at least this long before the end of the pause.
_IN_GOOD_TIME = 0.2
_HOST_AWAY_LIVE = 120
#: By turns everyone is mostly away, so it is a table that has stood still that needs a new host.
_STANDSTILL_BY_TURNS = 2 * 24 * 60 * 60
#: A learner has to see each of a rival's moves.
_SCRIPTED_MOVE = 1.3
_STORAGE_RETRY = 2.0
_ASK_AGAIN_IN = 30.0
#: A page that is further behind than this catches up at once, so there is no need to wait for longer.
_LONGEST_BACKLOG = 6.0


@dataclass(frozen=True)
class Timing:
    """Tests scale the delays, pauses and deadlines, and seed the bots."""

    bots: float = 1.0
    pauses: float = 1.0
    deadlines: float = 1.0
    #: Scales the time for which a grab or a call is held back to make a race fair.
    holds: float = 1.0
    #: Scales the time for which a moment is shown. At 0, none is sent.
    moments: float = 1.0
    seed: int | None = None


class PacedTable(Protocol):
    """What a pacer needs of its `Table`."""

    state: TableState
    is_closed: bool
    present: set[int]
    readers: list[int]
    last_moved_at: float
    handicaps: RaceHandicaps

    async def change(self, edit: Edit, is_slow: bool = False) -> TableState: ...


class Pacer:
    """Keeps one timer running for each thing that will happen by itself."""

    def __init__(self, table: PacedTable, timing: Timing, uptime: Uptime, workers: Workers) -> None:
        self._table = table
        self._uptime = uptime
        self._timing = timing
        self._thinker = Thinker(workers, timing.seed)
        self._timers: dict[object, asyncio.Task[None]] = {}
        #: When each deadline runs out, in seconds of the server's uptime.
        self._due: dict[object, float] = {}
        self._pause_began = 0.0
        self._paused_at: str | None = None
        #: When the screens will have played out the moments so far, and the game that they came from.
        self._moments_end = 0.0
        self._filmed = table.state.game

    def start(self, stored_deadline: float | None) -> None:
        """Starts the timers. A deadline runs on while its table is unloaded, but a restart resets it."""
        if stored_deadline is not None:
            for deadline in deadlines(self._table.state):
                slept = self._uptime.slept_since(stored_deadline - deadline.seconds)
                left = max(stored_deadline + slept - time.time(), deadline.seconds - self._uptime.now())
                self._due[deadline.key] = self._after(min(max(left, WAKING_TIME), deadline.seconds))
        self.review()

    def forget_deadlines(self) -> None:
        """Cancels the deadlines' timers, so that the next `review` starts them again in full."""
        for key in self._due:
            self._timers.pop(key).cancel()
        self._due.clear()

    def review(self) -> None:
        """Start the timers that the table now calls for, and drop those that it no longer does."""
        self._note_moments()
        self._note_pause()
        wanted = {} if self._table.is_closed else self._wanted_timers()
        for key in self._timers.keys() - wanted.keys():
            self._timers.pop(key).cancel()
            self._due.pop(key, None)
        for key in wanted.keys() - self._timers.keys():
            self._timers[key] = asyncio.create_task(self._run(wanted[key]))

    @property
    def is_idle(self) -> bool:
        """Whether no bot is about to move."""
        return all(timer.done() for key, timer in self._timers.items() if key not in self._due)

    @property
    def can_sleep(self) -> bool:
        """Whether every timer is far enough off for the table to be unloaded, and loaded again in time."""
        soon = self._after(2 * WAKING_TIME)
        return all(timer.done() or self._due.get(key, 0.0) > soon for key, timer in self._timers.items())

    @property
    def has_timers(self) -> bool:
        return not all(timer.done() for timer in self._timers.values())

    def time_left(self, seat: int | None) -> float | None:
        """Seconds until the seat's own deadline, or failing that, the one that the table is waiting for."""
        if not self._due:
            return None
        running = [deadline for deadline in deadlines(self._table.state) if deadline.key in self._due]
        running.sort(key=lambda deadline: seat not in deadline.seats)
        return max(self._left(running[0]), 0.0) if running else None

    def pause_left(self) -> float:
        if self._paused_at is None:
            return 0.0
        state = self._table.state
        length = (state.due.pause + self._table.handicaps.window(state)) * self._timing.pauses
        return max(self._pause_began + length - time.monotonic(), 0.0)

    def length_of(self, moment: Event) -> float:
        return moments.length_of(moment, _SPEEDS[self._table.state.settings.speed]) * self._timing.moments

    def moments_left(self) -> float:
        return max(self._moments_end - time.monotonic(), 0.0)

    def hold_for(self, seat: int) -> float:
        return self._table.handicaps.hold_for(self._table.state, seat) * self._timing.holds

    def check_not_too_soon(self, verbs: list[str]) -> None:
        state = self._table.state
        if not any(waits_for_calls(state.info.pace, verb, is_a_persons=True) for verb in verbs):
            return
        if asked := state.due.asked:
            names = [state.names[seat] for seat in asked]
            raise TooSoon("First {names:and} must call, or let it go.", _ASK_AGAIN_IN, names=names)
        if left := self.pause_left():
            raise TooSoon("The others have a moment to call before that move can be made.", left)

    def _note_moments(self) -> None:
        """A move skips the moments on its player's screen, but any other screen plays them out first."""
        state = self._table.state
        if state.game is self._filmed or state.game is None:
            return
        self._filmed = state.game
        length = sum(self.length_of(still.position.journal.latest_event()) for still in state.game.stills())
        left = self.moments_left()
        backlog = min(left, _LONGEST_BACKLOG) if len(state.seats.at_device) > 1 else 0.0
        if length or backlog != left:
            self._moments_end = time.monotonic() + backlog + length

    def _note_pause(self) -> None:
        """Notes when a pause for calls begins. If people were asked first, it is only for bots' calls."""
        state = self._table.state
        if not state.due.pause or self._is_held():
            self._paused_at = None
        elif self._paused_at != state.question:
            self._paused_at, self._pause_began = state.question, time.monotonic() + self.moments_left()

    def _is_held(self) -> bool:
        """Whether all play waits for the answer to a takeback, or for people to read a result."""
        return bool(self._table.state.takeback_request or self._table.readers)

    def _wanted_timers(self) -> dict[object, Timer]:
        """The timers that should be running. A timer is left alone for as long as its key stays the same."""
        state = self._table.state
        waits = [] if self._table.readers else deadlines(state)
        timers: dict[object, Timer] = {}
        for deadline in (*waits, *self._host_deadline()):
            self._due.setdefault(deadline.key, self._after(deadline.seconds) + self.moments_left())
            timers[deadline.key] = partial(self._expire, deadline)
        for seat in () if self._is_held() else sorted([*state.due.bots, *state.due.bots_out_of_turn]):
            # A bot that let a chance go must look again once it is waited on.
            key = (seat, state.prompt(seat), seat in state.due.bots, self._moments_end)
            timers[key] = partial(self._move_bot, seat)
        if (place := learning.place_in(state)) and (beat := place.rivals_beat) and not self._is_held():
            timers["script", beat.start] = partial(self._follow_script, beat)
        return timers

    def _after(self, seconds: float) -> float:
        return self._uptime.now() + seconds * self._timing.deadlines

    def _left(self, deadline: Deadline) -> float:
        """Seconds left. If the machine has just woken, people get extra time to notice that it is back."""
        grace = min(deadline.seconds, WAKING_TIME) * self._timing.deadlines - self._uptime.since_waking()
        return max(self._due[deadline.key] - self._uptime.now(), grace)

    def _host_deadline(self) -> list[Deadline]:
        table = self._table
        state, heirs = table.state, sorted(table.present)
        if state.host_seat is None or state.host_seat in heirs or not heirs or state.is_over:
            return []
        seconds = _HOST_AWAY_LIVE
        if state.settings.by_turns:
            seconds = max(int(table.last_moved_at + _STANDSTILL_BY_TURNS - time.time()), 0)
        key = ("host", *heirs, state.question if state.settings.by_turns else None)
        return [Deadline(key, seconds, [], partial(absence.pass_host, heirs=heirs))]

    async def _run(self, timer: Timer) -> None:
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

    async def _expire(self, deadline: Deadline) -> None:
        left = self._left(deadline)
        while left > 0:
            await asyncio.sleep(left)
            left = self._left(deadline)  # there is more if the machine has slept
        await self._table.change(deadline.on_expiry, is_slow=True)

    async def _move_bot(self, seat: int) -> None:
        if left := self.moments_left():
            await asyncio.sleep(left)
        table, state = self._table, self._table.state
        pace, prompt, last = state.info.pace, state.prompt(seat), state.history.last
        latest = self._last_moment_to_call(seat)
        delay = self._delay(time_to_think(pace, seat, last.seat if last else None))
        moves = await self._thinker.moves(lambda: table.state, seat, delay, latest)
        if not moves:
            return
        if moves[0].verb in pace.reaction:
            reaction = self._delay(time_to_react(pace, moves[0].verb, state.seats[seat].bot), hurries=False)
            await sleep_until(min(time.monotonic() + reaction, latest))
            await asyncio.sleep(self.hold_for(seat))
        if waits_for_calls(pace, moves[0].verb, is_a_persons=False):
            await asyncio.sleep(self.pause_left())
        text = autoplay.as_batch(moves)
        await table.change(partial(playing.play, seat=seat, move=text, command_id=None, prompt=prompt))

    async def _follow_script(self, beat: Beat) -> None:
        await asyncio.sleep(self.moments_left() + self._delay(_SCRIPTED_MOVE))
        await self._table.change(partial(learning.play_for_rival, beat=beat))

    def _last_moment_to_call(self, seat: int) -> float:
        """The time by which a call must be made to land within the pause. A seat on turn has no limit."""
        left = self.pause_left() - self.hold_for(seat) - _IN_GOOD_TIME
        is_urgent = left > 0 and seat not in self._table.state.started_game().turn
        return time.monotonic() + left if is_urgent else inf

    def _delay(self, seconds: float, hurries: bool = True) -> float:
        """Scales a delay by the table's speed. "Fast" shortens a bot's thinking, but not its reactions."""
        speed = _SPEEDS[self._table.state.settings.speed]
        scale = (speed if hurries else max(speed, 1.0)) * self._timing.bots
        return seconds * scale * random.uniform(0.75, 1.25)
