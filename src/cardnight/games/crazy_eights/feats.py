from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Act, Drew, Event
from cardnight.engine.journal.feats import Feat, runs_of
from cardnight.engine.rules.results import Result
from cardnight.engine.words.phrases import Phrase
from cardnight.games.crazy_eights.events import DrewWhatWasOwed


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for seat, count in runs_of(Drew, events, until=Act):
        if count >= 5:
            yield Feat(count / 22, seat, Phrase("{who} drew {count} cards running.", seat=seat, count=count))
    for event in events:
        if isinstance(event, DrewWhatWasOwed) and event.count >= 4:
            words = Phrase("{who} [were|was] made to draw {count} cards.", seat=event.seat, count=event.count)
            yield Feat(event.count / 10, event.seat, words)
