from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat
from cardnight.engine.rules.results import Result
from cardnight.engine.words.phrases import Phrase
from cardnight.games.casino.events import Captured, Swept


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for event in events:
        match event:
            case Captured(seat=seat, card=card, cards=cards) if len(cards) >= 4:
                words = Phrase(
                    "{who} took {count:word} cards with {card}.", seat=seat, count=len(cards), card=card
                )
                yield Feat(len(cards) / 12, seat, words)
            case Swept(seat=seat):
                yield Feat(0.35, seat, Phrase("{who} swept the table.", seat=seat))
