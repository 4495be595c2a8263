from collections import Counter
from collections.abc import Iterator, Sequence

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat
from cardnight.engine.rules.results import Result
from cardnight.engine.words.phrases import Phrase
from cardnight.games.ninety_nine.events import Counted, StartedRound
from cardnight.games.ninety_nine.rules import LIMIT


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    at_the_limit: Counter[int] = Counter()
    for event in events:
        if isinstance(event, StartedRound):
            at_the_limit.clear()
        elif isinstance(event, Counted) and event.total == LIMIT:
            seat = event.seat
            at_the_limit[seat] += 1
            if (count := at_the_limit[seat]) >= 3:
                yield Feat(
                    count / 10,
                    seat,
                    Phrase("{who} held the total at 99 for {count:word} turns.", seat=seat, count=count),
                )
