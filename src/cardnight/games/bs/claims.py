"""Claims, and how far one may be from the truth."""

from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple, final

from cardnight.engine.cards.cards import KING, SUITS, Card, rank_word

MOST_DECKS: Final = 2


class Claim(NamedTuple):
    seat: int
    rank: int
    size: int


@final
class Limits:
    """A claim is for no more cards than a rank has, and is within `leeway` of the number put down."""

    def __init__(self, decks: int, leeway: int) -> None:
        self.leeway = leeway
        self.most_claimed = decks * len(SUITS)
        self.most_put = self.most_claimed + leeway
        self._claimable = [
            list(range(max(put - leeway, 1), min(put + leeway, self.most_claimed) + 1)) if put else []
            for put in range(self.most_put + 1)
        ]

    def claimable(self, put: int) -> list[int]:
        """The counts that may be claimed for this many cards."""
        return self._claimable[put] if put <= self.most_put else []


@cache
def limits_for(decks: int, leeway: int) -> Limits:
    return Limits(decks, leeway)


def is_true(claim: Claim, cards: Sequence[Card]) -> bool:
    return len(cards) == claim.size and all(card.rank == claim.rank for card in cards)


def rank_after(rank: int, turns: int) -> int:
    return (rank - 1 + turns) % KING + 1


def worded(size: int, rank: int) -> str:
    """'2 threes'."""
    return f"{size} {rank_word(rank, size)}"
