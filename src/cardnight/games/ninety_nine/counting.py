"""What each card does to the running total."""

from typing import Final

from cardnight.engine.cards import ACE, DECK, KING, TEN, CardSet, card_set

LIMIT: Final = 99
REVERSE: Final = 4
STAND: Final = 9
LOW_ACE: Final = 1
HIGH_ACE: Final = 11


def total_after(total: int, rank: int, ace: int = LOW_ACE) -> int:
    if rank == KING:
        return LIMIT
    if rank == TEN:
        return total - 10
    if rank in (REVERSE, STAND):
        return total
    return total + (ace if rank == ACE else min(rank, 10))


_FITTING: Final[tuple[CardSet, ...]] = tuple(
    card_set(card for card in DECK if total_after(LIMIT - room, card.rank) <= LIMIT) for room in range(11)
)


def playable_on(total: int) -> CardSet:
    return _FITTING[min(LIMIT - total, 10)]
