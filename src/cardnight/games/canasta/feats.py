from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat
from cardnight.engine.rules.results import Result
from cardnight.engine.words.phrases import Phrase
from cardnight.games.canasta.events import MadeNaturalCanasta, PickedUpPile


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for event in events:
        match event:
            case PickedUpPile(seat=seat, size=size) if size >= 10:
                yield Feat(
                    size / 40, seat, Phrase("{who} picked up a pile of {size} cards.", seat=seat, size=size)
                )
            case MadeNaturalCanasta(seat=seat, rank=rank):
                yield Feat(
                    0.4, seat, Phrase("{who} made a natural canasta of {rank:ranks}.", seat=seat, rank=rank)
                )
