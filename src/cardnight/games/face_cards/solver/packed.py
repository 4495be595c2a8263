"""A grid as one integer, for looking ahead.

From the lowest bits up: the rank counts of all its number cards, how many more cards have been placed, and
for each face rank, the counts of the number cards that are pinned to its edge (lie in one of its cells).
"""

from typing import Final

from cardnight.engine.cards.cards import JACK, KING, QUEEN, Card
from cardnight.games.face_cards.grid import CELLS, FACES, NOBODY, owner_of
from cardnight.games.face_cards.rules import FaceCards
from cardnight.games.face_cards.solver.counts import ONE, RankCounts, count_in, ranks_in

ALL_OWNERS: Final[tuple[int, ...]] = (NOBODY, *FACES)
_COUNTS_BITS: Final = 40
_COUNTS: Final = (1 << _COUNTS_BITS) - 1
PINS_SHIFT: Final = _COUNTS_BITS + 6
ONE_PLACED: Final = 1 << _COUNTS_BITS


def placed_in(grid: int) -> int:
    return grid >> _COUNTS_BITS & 63


def numbers_in(grid: int) -> RankCounts:
    return grid & _COUNTS


def held_by(grid: int, owner: int) -> RankCounts:
    """The cards pinned to this face rank's edge; for `NOBODY`, all the others."""
    if owner == NOBODY:
        return numbers_in(grid) - held_by(grid, JACK) - held_by(grid, QUEEN) - held_by(grid, KING)
    return grid >> PINS_SHIFT + _COUNTS_BITS * (owner - JACK) & _COUNTS


def held(rank: int, owner: int) -> int:
    """What a card of this rank adds to a grid, in a cell of this owner's."""
    one = ONE[rank]
    return one if owner == NOBODY else one | one << PINS_SHIFT + _COUNTS_BITS * (owner - JACK)


def grid_of(table: FaceCards) -> int:
    grid = 0
    for cell in CELLS:
        for card in table.cell(cell).cards:
            grid += held(card.rank, owner_of(cell))
    return grid


def without(grid: int, ten: RankCounts, pins_first: bool) -> list[int]:
    """The grids that are left by each way of picking these ranks from the edges and the middle."""
    grids = [grid]
    for rank in ranks_in(ten):
        further: list[int] = []
        for before in grids:
            owners = [face for face in FACES if count_in(held_by(before, face), rank)]
            if not owners or (not pins_first and count_in(held_by(before, NOBODY), rank)):
                owners.append(NOBODY)
            further += [before - held(rank, owner) for owner in owners]
        grids = list(dict.fromkeys(further))
    return grids


def removed(before: int, after: int) -> list[tuple[int, int]]:
    """The rank of each card that has gone, and the edge that it was pinned to."""
    return [(rank, owner) for owner in ALL_OWNERS for rank in ranks_in(held_by(before - after, owner))]


def cards_gone(table: FaceCards, before: int, after: int) -> list[Card]:
    gone = removed(before, after)
    cards: list[Card] = []
    for cell in CELLS:
        for card in table.cell(cell).cards:
            if (card.rank, owner_of(cell)) in gone:
                gone.remove((card.rank, owner_of(cell)))
                cards.append(card)
    return cards
