"""Everything that a game writes down as it goes."""

from typing import Any, Final, TypeAlias, final

from cardnight.engine.journal.chain import Chain
from cardnight.engine.journal.events import Event
from cardnight.engine.journal.memory import Memory
from cardnight.engine.journal.trail import Trace

#: A step of the record, written out only if someone asks: who or what acted, and the outcome or move.
Step: TypeAlias = tuple[object, object]

#: Stands for a trail or a record until there is something to add, which in a view or a playout is never.
_BLANK: Final[Chain[Any]] = Chain()


#: A view keeps at least so many events, from earlier hands if need be, for the log and for reading rivals.
RECENT_EVENTS: Final = 300


@final
class Journal:
    def __init__(self) -> None:
        #: The whole game's events, and the place among them at which this hand's begin.
        self.events: Chain[Event] = Chain()
        self.hand_start = 0
        #: False in a playout at random, where no bot could read them.
        self.keeps_events = True
        #: A bot's memory of this hand, and the number of the first event that it has yet to observe.
        self.memory: Memory | None = None
        self.remembered = 0
        #: A playout has no viewers and needs no record, so it keeps none of what follows.
        self.is_watched = True
        #: What has happened to each card in this hand.
        self.trail: Chain[Trace] = _BLANK
        #: Rises each time that the trail starts afresh.
        self.page = 0
        self.steps: Chain[Step] = _BLANK
        #: Rises with every shuffle and roll, and every face-down card that is moved or shown.
        self.surprises = 0
        #: If the game is being filmed, a copy of the position at each moment. No copy inherits these.
        self.stills: list[Any] | None = None

    def latest_event(self) -> Event:
        return self.events.since(self.events.length - 1)[0]

    def start_of_recent_events(self) -> int:
        return min(max(self.events.length - RECENT_EVENTS, 0), self.hand_start)

    def check_events_are_kept(self) -> None:
        if not self.keeps_events:
            raise RuntimeError("A random playout keeps no events: the rules must go by zones and facts.")

    def add_trace(self, trace: Trace) -> None:
        if self.trail is _BLANK:
            self.trail = Chain()
        self.trail.append(trace)

    def add_step(self, step: Step) -> None:
        if self.steps is _BLANK:
            self.steps = Chain()
        self.steps.append(step)

    def begin_hand(self) -> None:
        self.hand_start, self.memory = self.events.length, None

    def turn_page(self) -> None:
        self.trail = _BLANK
        self.page += 1

    def take_events_from(self, other: "Journal") -> None:
        self.events.follow(other.events)
        self.hand_start, self.remembered = other.hand_start, other.remembered
        self.memory = None if other.memory is None else other.memory.copy()

    def take_the_rest_from(self, other: "Journal") -> None:
        """Copy what `take_events_from` leaves out: the trail and the record, which no playout needs."""
        self.is_watched, self.page, self.surprises = other.is_watched, other.page, other.surprises
        self.trail, self.steps = other.trail.copy(), other.steps.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.events, self.hand_start, self.trail, self.page, self.steps)


def _restore(
    events: Chain[Event], hand_start: int, trail: Chain[Trace], page: int, steps: Chain[Step]
) -> Journal:
    journal = Journal()
    journal.events, journal.hand_start = events, hand_start
    # Copied, because what was the blank is one object for both.
    journal.trail, journal.page, journal.steps = trail.copy(), page, steps.copy()
    return journal
