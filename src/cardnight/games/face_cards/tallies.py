"""Number cards counted by rank, in one integer: four bits to a rank, of which the highest stays clear."""

from collections.abc import Iterable
from typing import Final, TypeAlias, final

from cardnight.engine.cards.cards import ACE, DECK, TEN, Card
from cardnight.games.face_cards.grid import is_face, tens_among

Tally: TypeAlias = int

#: By rank, the tally of one such card; 0 for a face card.
ONE: Final[list[Tally]] = [0, *[1 << 4 * (rank - ACE) for rank in range(ACE, TEN + 1)], 0, 0, 0]
_SPARE_BITS: Final[Tally] = 8 * sum(ONE)
_SEVENS: Final[Tally] = 7 * sum(ONE)
_LOW_HALVES: Final = 0x0F0F0F0F0F
_MOST_REMEMBERED: Final = 50_000


def tally_of(cards: Iterable[Card]) -> Tally:
    return sum([ONE[card.rank] for card in cards])


def count_in(tally: Tally, rank: int) -> int:
    return tally >> 4 * (rank - ACE) & 7


def ranks_in(tally: Tally) -> list[int]:
    """Lowest first, each as often as it is there."""
    ranks: list[int] = []
    for rank in range(ACE, TEN + 1):
        ranks += [rank] * (tally & 7)
        tally >>= 4
    return ranks


def size_of_tally(tally: Tally) -> int:
    """Adds the ranks in pairs, and then the bytes, each of which is worth 1 modulo 255."""
    return ((tally & _LOW_HALVES) + (tally >> 4 & _LOW_HALVES)) % 255


def includes(tally: Tally, part: Tally) -> bool:
    """Taking away too many of a rank would borrow from its spare bit."""
    return ((tally | _SPARE_BITS) - part) & _SPARE_BITS == _SPARE_BITS


def overlap(tally: Tally, other: Tally) -> bool:
    """Whether they share a rank. Adding seven carries into the spare bit of each rank that is there."""
    return (tally + _SEVENS) & (other + _SEVENS) & _SPARE_BITS != 0


@final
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

    def greedy(self, tally: Tally) -> Tally:
        """The cards that go if the first set that can be removed always is."""
        gone = 0
        while found := self.within(tally - gone):
            gone += found[0]
        return gone


def _fewest_then_highest(ten: Tally) -> tuple[int, int]:
    return size_of_tally(ten), -ten


_tens_by_most_cards: Final[dict[int, Tens]] = {}


def tens_of(most_cards: int) -> Tens:
    if most_cards not in _tens_by_most_cards:
        _tens_by_most_cards[most_cards] = Tens(most_cards)
    return _tens_by_most_cards[most_cards]
