from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat
from cardnight.engine.rules.results import Result
from cardnight.engine.words.phrases import Phrase
from cardnight.games.spoons.events import TookFirstSpoon


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for event in events:
        if isinstance(event, TookFirstSpoon):
            words = Phrase(
                "{who} collected four {rank:ranks}, and took the first spoon.",
                seat=event.seat,
                rank=event.rank,
            )
            yield Feat(0.25, event.seat, words)
