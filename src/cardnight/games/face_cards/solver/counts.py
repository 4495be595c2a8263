"""Number cards counted by rank, in one integer: four bits to a rank, of which the highest stays clear."""

from collections.abc import Iterable
from functools import cache
from typing import Final, TypeAlias, final

from cardnight.engine.cards.cards import ACE, DECK, TEN, Card
from cardnight.games.face_cards.grid import is_face, tens_among

RankCounts: TypeAlias = int

#: By rank, the counts of one such card; 0 for a face card.
ONE: Final[list[RankCounts]] = [0, *[1 << 4 * (rank - ACE) for rank in range(ACE, TEN + 1)], 0, 0, 0]
_SPARE_BITS: Final[RankCounts] = 8 * sum(ONE)
_SEVENS: Final[RankCounts] = 7 * sum(ONE)
_LOW_HALVES: Final = 0x0F0F0F0F0F
_MOST_REMEMBERED: Final = 50_000


def counts_of(cards: Iterable[Card]) -> RankCounts:
    return sum([ONE[card.rank] for card in cards])


def count_in(counts: RankCounts, rank: int) -> int:
    return counts >> 4 * (rank - ACE) & 7


def ranks_in(counts: RankCounts) -> list[int]:
    """Lowest first, each as often as it is there."""
    ranks: list[int] = []
    for rank in range(ACE, TEN + 1):
        ranks += [rank] * (counts & 7)
        counts >>= 4
    return ranks


def size_of_counts(counts: RankCounts) -> int:
    """Adds the ranks in pairs, and then the bytes, each of which is worth 1 modulo 255."""
    return ((counts & _LOW_HALVES) + (counts >> 4 & _LOW_HALVES)) % 255


def includes(counts: RankCounts, part: RankCounts) -> bool:
    """Taking away too many of a rank would borrow from its spare bit."""
    return ((counts | _SPARE_BITS) - part) & _SPARE_BITS == _SPARE_BITS


def overlap(counts: RankCounts, other: RankCounts) -> bool:
    """Whether they share a rank. Adding seven carries into the spare bit of each rank that is there."""
    return (counts + _SEVENS) & (other + _SEVENS) & _SPARE_BITS != 0


@final
class Tens:
    """The ways of making ten under one table's rules, those of fewest cards first."""

    def __init__(self, most_cards: int) -> None:
        sets = tens_among([card for card in DECK if not is_face(card)], most_cards)
        self.all: list[RankCounts] = sorted({counts_of(cards) for cards in sets}, key=_fewest_then_highest)
        self._within: dict[RankCounts, list[RankCounts]] = {}

    def within(self, counts: RankCounts) -> list[RankCounts]:
        found = self._within.get(counts)
        if found is None:
            if len(self._within) > _MOST_REMEMBERED:
                self._within.clear()
            found = self._within[counts] = [ten for ten in self.all if includes(counts, ten)]
        return found

    def greedy(self, counts: RankCounts) -> RankCounts:
        """The cards that go if the first set that can be removed always is."""
        gone = 0
        while found := self.within(counts - gone):
            gone += found[0]
        return gone


def _fewest_then_highest(ten: RankCounts) -> tuple[int, int]:
    return size_of_counts(ten), -ten


@cache
def tens_of(most_cards: int) -> Tens:
    return Tens(most_cards)
