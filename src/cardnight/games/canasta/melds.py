"""Canasta's cards, and what makes a meld."""

from collections.abc import Sequence
from typing import Final, final

from cardnight.engine.cards.cards import ACE, DECK_WITH_JOKERS, JOKER, KING, Card, card_set
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase

MELD_RANKS: Final[tuple[int, ...]] = (*range(3, KING + 1), ACE)

SMALLEST_MELD: Final = 3
FEWEST_NATURALS: Final = 2
MOST_WILDS: Final = 3
CANASTA: Final = 7
#: All the naturals of a rank, and the wild cards of two merged melds.
_LONGEST_MELD: Final = 8 + 2 * MOST_WILDS
#: What a seat must keep if its side may not go out: one card to discard and one to hold.
CARDS_TO_KEEP: Final = 2

#: Ranks. A joker has rank 0.
JOKERS: Final = 0
TWOS: Final = 2
BLACK_THREE: Final = 3
NO_RANK: Final = -1


def is_wild(card: Card) -> bool:
    return card.rank == TWOS or card is JOKER


def is_red_three(card: Card) -> bool:
    return card.rank == 3 and card.is_red


WILD: Final = card_set([card for card in DECK_WITH_JOKERS if is_wild(card)])
RED_THREES: Final = card_set([card for card in DECK_WITH_JOKERS if is_red_three(card)])


def count_wilds(cards: Sequence[Card]) -> int:
    return sum(map(is_wild, cards))


def rank_of(meld: Sequence[Card]) -> int:
    """That of its natural cards. With none, it is a rank that no meld may have."""
    return next((card.rank for card in meld if not is_wild(card)), TWOS)


def wilds_can_finish(size: int, wilds: int) -> bool:
    """Whether a meld that is short of a canasta could be made one with wild cards alone."""
    return wilds + CANASTA - size <= MOST_WILDS


@final
class MeldShape:
    def __init__(self, setup: Setup) -> None:
        #: How long laying a wild card may make a meld.
        self._longest_for_wilds = _LONGEST_MELD if setup.flag("wild_on_canasta") else CANASTA

    def wild_room(self, size: int, wilds: int) -> int:
        """How many more wild cards a meld can take."""
        return max(min(MOST_WILDS - wilds, self._longest_for_wilds - size), 0)

    def refusal(self, rank: int, meld: Sequence[Card], cards: Sequence[Card]) -> Phrase | None:
        """Why these cards cannot start or join the side's meld of this rank, which may be empty."""
        if rank not in MELD_RANKS:
            return Phrase("Wild cards make no meld of their own.")
        wilds = 0
        for card in cards:
            if is_wild(card):
                wilds += 1
            elif card.rank != rank:
                return Phrase(
                    "A meld of {rank:ranks} takes {rank:ranks} and wild cards, not {card}.",
                    rank=rank,
                    card=card,
                )
        if not meld and len(cards) < SMALLEST_MELD:
            return Phrase("A new meld needs at least three cards.")
        if not meld and len(cards) - wilds < FEWEST_NATURALS:
            return Phrase("A new meld needs at least two natural cards.")
        if wilds and count_wilds(meld) + wilds > MOST_WILDS:
            return Phrase("A meld holds at most three wild cards.")
        if wilds and len(meld) + len(cards) > self._longest_for_wilds:
            return Phrase("A wild card may not take a meld past seven cards.")
        return None
