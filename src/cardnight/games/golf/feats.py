from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat
from cardnight.engine.rules.results import Result, total
from cardnight.engine.words.phrases import Phrase


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for result in results:
        for tally in result.tallies:
            seat, points = tally.seats[0], total(tally.lines)
            if points <= 4:
                words = Phrase(
                    "{who} scored just {points} on hole {hole}.", seat=seat, hole=result.number, points=points
                )
                yield Feat(min((6 - points) / 10, 1.0), seat, words)
