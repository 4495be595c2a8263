"""What each card does to the running total."""

from typing import Final, final

from cardnight.engine.cards.cards import DECK, KING, TEN, CardSet, card_set

LIMIT: Final = 99
SKIP: Final = 3
REVERSE: Final = 4
NINE: Final = 9
LOW_ACE: Final = 1
HIGH_ACE: Final = 11


@final
class Counting:
    """One rank jumps to the limit, and another leaves the total alone."""

    def __init__(self, jumps: int, stands: int) -> None:
        self._jumps = jumps
        self._stands = stands
        self._fitting = [
            card_set([card for card in DECK if self.total_after(LIMIT - room, card.rank) <= LIMIT])
            for room in range(11)
        ]

    def total_after(self, total: int, rank: int, value: int = 0) -> int:
        """`value` is the one named for a card that has two. With none named, it is the lower."""
        if value:
            return total + value
        if rank == self._jumps:
            return LIMIT
        if rank == TEN:
            return total - 10
        if rank in (REVERSE, self._stands):
            return total
        return total + min(rank, 10)

    def playable_on(self, total: int) -> CardSet:
        return self._fitting[min(LIMIT - total, 10)]


KING_IS_99: Final = Counting(jumps=KING, stands=NINE)
NINE_IS_99: Final = Counting(jumps=NINE, stands=KING)
