"""Claims, and how far one may be from the truth."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from cardnight.engine.cards import KING, RANK_NAMES, RANK_PLURALS, Card

MOST_PUT: Final = 5
MOST_CLAIMED: Final = 4


class Claim(NamedTuple):
    seat: int
    rank: int
    size: int


def claimable(put: int) -> list[int]:
    """The counts that may be claimed for this many cards."""
    return list(range(max(put - 1, 1), min(put + 1, MOST_CLAIMED) + 1)) if put else []


def is_true(claim: Claim, cards: Sequence[Card]) -> bool:
    return len(cards) == claim.size and all(card.rank == claim.rank for card in cards)


def rank_after(rank: int, turns: int) -> int:
    return (rank - 1 + turns) % KING + 1


def worded(size: int, rank: int) -> str:
    """'2 threes'."""
    return f"{size} {RANK_NAMES[rank] if size == 1 else RANK_PLURALS[rank]}"
