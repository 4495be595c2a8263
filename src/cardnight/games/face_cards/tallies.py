"""Number cards counted by rank, in one integer: four bits to a rank, of which the highest stays clear."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from cardnight.engine.cards import ACE, DECK, TEN, Card
from cardnight.games.face_cards.grid import TARGET, is_face, tens_among

Tally: TypeAlias = int

#: By rank, the tally of one such card; 0 for a face card.
ONE: Final[list[Tally]] = [0, *[1 << 4 * (rank - ACE) for rank in range(ACE, TEN + 1)], 0, 0, 0]
_SPARE_BITS: Final[Tally] = 8 * sum(ONE)
_MOST_REMEMBERED: Final = 100_000


def tally_of(cards: Iterable[Card]) -> Tally:
    return sum([ONE[card.rank] for card in cards])


def count_in(tally: Tally, rank: int) -> int:
    return tally >> 4 * (rank - ACE) & 7


def size_of_tally(tally: Tally) -> int:
    return (tally & _SPARE_BITS >> 3).bit_count() + (
        2 * (tally & _SPARE_BITS >> 2).bit_count() + 4 * (tally & _SPARE_BITS >> 1).bit_count()
    )


def includes(tally: Tally, part: Tally) -> bool:
    """Taking away too many of a rank would borrow from its spare bit."""
    return ((tally | _SPARE_BITS) - part) & _SPARE_BITS == _SPARE_BITS


class Tens:
    """The ways of making ten under one table's rules, those of fewest cards first."""

    def __init__(self, most_cards: int) -> None:
        sets = tens_among([card for card in DECK if not is_face(card)], most_cards)
        self.all: list[Tally] = sorted({tally_of(cards) for cards in sets}, key=_fewest_then_highest)
        self._within: dict[Tally, list[Tally]] = {}

    def within(self, tally: Tally) -> list[Tally]:
        found = self._within.get(tally)
        if found is None:
            if len(self._within) > _MOST_REMEMBERED:
                self._within.clear()
            found = self._within[tally] = [ten for ten in self.all if includes(tally, ten)]
        return found


def _fewest_then_highest(ten: Tally) -> tuple[int, int]:
    return size_of_tally(ten), -ten


_tens_by_most_cards: Final[dict[int, Tens]] = {}


def tens_of(most_cards: int = TARGET) -> Tens:
    if most_cards not in _tens_by_most_cards:
        _tens_by_most_cards[most_cards] = Tens(most_cards)
    return _tens_by_most_cards[most_cards]
