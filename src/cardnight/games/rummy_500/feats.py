from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat
from cardnight.engine.rules.results import Result
from cardnight.engine.words.phrases import Phrase
from cardnight.games.rummy_500.events import CalledLayOff, CalledMeld, TookDiscards


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for event in events:
        match event:
            case TookDiscards(seat=seat, cards=cards) if len(cards) >= 8:
                yield Feat(
                    len(cards) / 28,
                    seat,
                    Phrase("{who} dug {count} cards deep into the discards.", seat=seat, count=len(cards)),
                )
            case CalledMeld(seat=seat) | CalledLayOff(seat=seat):
                yield Feat(
                    0.35, seat, Phrase("{who} spotted a careless discard, and called Rummy.", seat=seat)
                )
