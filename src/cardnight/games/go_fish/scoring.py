"""Counting a player's sets."""

from collections.abc import Sequence

from cardnight.engine.cards.cards import RANK_PLURALS, Card
from cardnight.engine.rules.results import Line


def set_lines(laid: Sequence[Card], book: int) -> list[Line]:
    """A point for each set, given the cards in the order that they were laid down."""
    sets = [tuple(laid[at : at + book]) for at in range(0, len(laid), book)]
    return [Line(RANK_PLURALS[cards[0].rank].capitalize(), 1, cards) for cards in sets] or [
        Line("No sets", 0)
    ]
