from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat
from cardnight.engine.rules.results import Result
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.games.bs.events import CalledWrongly, CaughtLying


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for event in events:
        if isinstance(event, CaughtLying | CalledWrongly) and event.pile_size >= 8:
            told = (
                template("{who} [were|was] caught lying, and picked up {count} cards.")
                if isinstance(event, CaughtLying)
                else template("{who} called a true claim, and picked up {count} cards.")
            )
            yield Feat(event.pile_size / 40, event.seat, Phrase(told, seat=event.seat, count=event.pile_size))
