from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.feats import Feat
from cardnight.engine.rules.results import Result
from cardnight.engine.words.phrases import Phrase
from cardnight.games.dice_500.events import Banked, Kept, RolledNothing


def feats(events: list[Event], results: Sequence[Result]) -> Iterator[Feat]:
    for before, event in pairwise(events):
        match before, event:
            case _, Banked(seat=seat, points=points) if points >= 1000:
                yield Feat(
                    points / 4000,
                    seat,
                    Phrase("{who} banked {points:,} in one turn.", seat=seat, points=points),
                )
            case Kept(at_stake=points), RolledNothing(seat=seat) if points >= 600:
                yield Feat(
                    points / 2500,
                    seat,
                    Phrase("{who} rolled once too often, and lost {points:,}.", seat=seat, points=points),
                )
