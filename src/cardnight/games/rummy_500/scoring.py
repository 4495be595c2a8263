"""What a seat scores for a hand, line by line."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards import ACE, TEN, Card
from cardnight.engine.results import Line

TARGET: Final = 500

_ACE_POINTS: Final = 15


def points(cards: Sequence[Card]) -> int:
    return sum([_ACE_POINTS if card.rank == ACE else min(card.rank, TEN) for card in cards])


def hand_lines(laid: Sequence[Card], held: Sequence[Card]) -> list[Line]:
    lines = [Line("Laid down", points(laid), tuple(laid))]
    return [*lines, Line("Left in hand", -points(held), tuple(held))] if held else lines
