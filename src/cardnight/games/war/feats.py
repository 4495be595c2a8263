from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat
from cardnight.engine.rules.results import Result
from cardnight.engine.words.phrases import Phrase
from cardnight.games.war.events import TookCards


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for event in events:
        if isinstance(event, TookCards) and event.count >= 10:
            words = Phrase("{who} won {count} cards in a single war.", seat=event.seat, count=event.count)
            yield Feat(event.count / 36, event.seat, words)
