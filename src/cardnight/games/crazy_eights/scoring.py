"""What the cards left in the losers' hands are worth, in a game played to a target."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards.cards import Card
from cardnight.engine.rules.results import Line
from cardnight.engine.words.phrases import whose

#: By rank.
_POINTS: Final[tuple[int, ...]] = (0, 1, 2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10)


def points(card: Card) -> int:
    return _POINTS[card.rank]


def left_over(seat: int, cards: Sequence[Card]) -> Line:
    return Line(f"{whose(seat)} cards", sum([points(card) for card in cards]), tuple(cards))
