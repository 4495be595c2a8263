"""Where each card may go in the grid, and which cards come out of it."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards.cards import JACK, KING, QUEEN, Card
from cardnight.engine.cards.sums import sets_adding_to

CELLS: Final[tuple[int, ...]] = tuple(range(1, 17))
#: The cells that belong to each face rank.
HOMES: Final[dict[int, tuple[int, ...]]] = {KING: (1, 4, 13, 16), QUEEN: (2, 3, 14, 15), JACK: (5, 8, 9, 12)}
#: The face rank that each cell on the edge belongs to.
OWNERS: Final = {cell: rank for rank, cells in HOMES.items() for cell in cells}
#: Stands for the owner of a cell in the middle.
NOBODY: Final = 0
FACES: Final[tuple[int, ...]] = (JACK, QUEEN, KING)
TARGET: Final = 10


def is_face(card: Card) -> bool:
    return card.rank >= JACK


def owner_of(cell: int) -> int:
    return OWNERS.get(cell, NOBODY)


def cells_for(card: Card) -> tuple[int, ...]:
    return HOMES.get(card.rank, CELLS)


def tens_among(cards: Sequence[Card], most_cards: int) -> list[tuple[Card, ...]]:
    """A face card's rank is over ten, so none is ever among them."""
    return [ten for ten in sets_adding_to(TARGET, cards) if len(ten) <= most_cards]
