"""What one person has been dealt and has rolled over many games, beside the odds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import ceil, floor, sqrt
from typing import Any, Final

from cardnight.analysis.review.story import Story
from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.trail import Transfer
from cardnight.engine.rules.rules import Rules

_FACES: Final = range(1, 7)
#: In standard deviations. A fair count strays further about once in 370.
_REACH: Final = 3.0


@dataclass
class Count:
    seen: int = 0
    expected: float = 0.0
    variance: float = 0.0

    @property
    def fair(self) -> range:
        reach = _REACH * sqrt(self.variance)
        return range(max(floor(self.expected - reach), 0), ceil(self.expected + reach) + 1)

    def add(self, seen: int, tries: int, share: float, damping: float = 1.0) -> None:
        self.seen += seen
        self.expected += tries * share
        self.variance += tries * share * (1 - share) * damping


@dataclass
class Fairness:
    #: Only those that dealt the person a hand, or had them roll.
    games: int = 0
    #: By rank, where 0 is the joker's; and by face.
    cards: dict[int, Count] = field(default_factory=lambda: defaultdict(Count))
    dice: dict[int, Count] = field(default_factory=lambda: defaultdict(Count))

    @property
    def strays(self) -> int:
        return sum(count.seen not in count.fair for count in (*self.cards.values(), *self.dice.values()))


def fairness_of(games: Iterable[tuple[Mapping[str, Any], int]]) -> Fairness:
    """From records, each with the person's seat. Later draws are left out, as they depend on the play."""
    found = Fairness()
    for record, seat in games:
        story = Story(record)
        starts = [story.first, *[turn.after for turn in story.turns if turn.deals]]
        hands = [hand for start in starts if (hand := _dealt_to(seat, start.position))]
        for hand in hands:
            _count_hand(found, hand, story.first.position.deck)
        rolls = [record["steps"][turn.step + 1] for turn in story.turns if turn.rolls and turn.seat == seat]
        faces = Counter(int(face) for roll in rolls for face in roll.split()[1:])
        for face in _FACES if faces else ():
            found.dice[face].add(faces[face], faces.total(), 1 / len(_FACES))
        found.games += bool(hands or rolls)
    return found


def _dealt_to(seat: int, table: Rules) -> list[Card]:
    """Not the hand as it is now, from which a red three, say, has already gone."""
    hands = [zone.index for zone in table.zones if zone.is_hand and zone.viewers_at_deal == 1 << seat]
    moved = [trace for trace in table.journal.trail.since(0) if isinstance(trace, Transfer)]
    return [each.card for each in moved if each.source == table.stock.index and each.target in hands]


def _count_hand(found: Fairness, hand: list[Card], deck: tuple[Card, ...]) -> None:
    held = Counter(card.rank for card in hand)
    # A card that has been dealt cannot come again, so counts stray less than a die's do.
    damping = (len(deck) - len(hand)) / (len(deck) - 1)
    for rank, copies in Counter(card.rank for card in deck).items():
        found.cards[rank].add(held[rank], len(hand), copies / len(deck), damping)
