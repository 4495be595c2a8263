from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat, runs_of
from cardnight.engine.rules.results import Result
from cardnight.engine.words.phrases import Phrase
from cardnight.games.go_fish.events import FishedUp, HadNone, LaidSet


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for seat, count in runs_of(LaidSet, events, until=HadNone):
        if count >= 2:
            yield Feat(
                count / 5,
                seat,
                Phrase("{who} laid down {count:word} sets in one turn.", seat=seat, count=count),
            )
    for event in events:
        if isinstance(event, FishedUp):
            yield Feat(
                0.2,
                event.seat,
                Phrase("{who} fished up {card}, the very card.", seat=event.seat, card=event.card),
            )
