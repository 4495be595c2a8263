from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat, runs_of
from cardnight.engine.rules.results import Result
from cardnight.engine.words.phrases import Phrase
from cardnight.games.spite_malice.events import DiscardedOnPile, PlayedToCentre


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for seat, count in runs_of(PlayedToCentre, events, until=DiscardedOnPile):
        if count >= 8:
            yield Feat(
                count / 30,
                seat,
                Phrase("{who} played {count} cards to the centre in one turn.", seat=seat, count=count),
            )
