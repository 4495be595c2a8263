"""What is worth telling again when a game is over. A game finds its own among its events and results."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardnight.engine.journal.events import Act, Event
from cardnight.engine.words.phrases import Phrase


class Feat(NamedTuple):
    #: From 0, for what happens in any game, to about 1, for what is talked of for years.
    wonder: float
    seat: int
    #: One sentence, in the past tense.
    words: Phrase


def runs_of(kind: type[Act], events: Sequence[Event], until: type[Event]) -> Iterator[tuple[int, int]]:
    """Each seat that did such a thing, and how many times running before another seat did, or an `until`."""
    seats = [
        event.seat if isinstance(event, kind) else None
        for event in events
        if isinstance(event, (kind, until))
    ]
    for seat, run in groupby(seats):
        if seat is not None:
            yield seat, len(list(run))
