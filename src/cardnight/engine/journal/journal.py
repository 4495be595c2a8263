"""Everything that a game writes down as it goes. A playout keeps it shut."""

from typing import Any, Final, TypeAlias, final

from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.chain import Chain
from cardnight.engine.journal.trail import Event
from cardnight.engine.words.phrases import show, show_all, who, whose

#: A line of the log, worded only if someone reads it: a template, a seat and two details.
LogEntry: TypeAlias = tuple[str, int, object, object]
#: A step of the record, written out only if someone asks: who or what acted, and the outcome or move.
Step: TypeAlias = tuple[object, object]

RECENT_LINES: Final = 60


@final
class Journal:
    def __init__(self) -> None:
        self.is_open = True
        #: This hand's events.
        self.events: Chain[Event] = Chain()
        #: Rises each time that `events` starts afresh.
        self.page = 0
        self.log: Chain[LogEntry] = Chain()
        self.steps: Chain[Step] = Chain()
        #: Rises with every shuffle and roll, and every face-down card that is moved or shown.
        self.surprises = 0

    def turn_page(self) -> None:
        if self.events.length:
            self.events = Chain()
        self.page += 1

    def adopt(self, other: "Journal") -> None:
        """Make this new journal a copy of the other."""
        self.is_open = other.is_open
        self.events.follow(other.events)
        self.page = other.page
        self.log.follow(other.log)
        self.steps.follow(other.steps)
        self.surprises = other.surprises

    def recent_lines(self) -> list[str]:
        return [phrase_of(entry) for entry in self.log.since(self.log.length - RECENT_LINES)]

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.events, self.page, self.log, self.steps)


def _restore(events: Chain[Event], page: int, log: Chain[LogEntry], steps: Chain[Step]) -> Journal:
    journal = Journal()
    journal.events, journal.page, journal.log, journal.steps = events, page, log, steps
    return journal


def phrase_of(entry: LogEntry) -> str:
    template, seat, first, second = entry
    return template.format(_detail(first), _detail(second), who=who(seat), whose=whose(seat))


def _detail(detail: object) -> object:
    if isinstance(detail, Card):
        return show(detail)
    return show_all(detail) if isinstance(detail, tuple) else detail
