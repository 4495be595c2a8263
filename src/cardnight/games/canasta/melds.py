"""Canasta's cards, and what makes a meld."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards.cards import (
    ACE,
    DIAMONDS,
    HEARTS,
    JOKER,
    KING,
    RANK_PLURALS,
    Card,
    card_of,
    of_rank,
)
from cardnight.engine.words.phrases import show

WILD: Final = of_rank(2) | JOKER.bit
RED_THREES: Final = card_of(3, DIAMONDS).bit | card_of(3, HEARTS).bit
MELD_RANKS: Final[tuple[int, ...]] = (*range(3, KING + 1), ACE)

SMALLEST_MELD: Final = 3
FEWEST_NATURALS: Final = 2
MOST_WILDS: Final = 3
CANASTA: Final = 7
#: By a side that may not go out: one to discard and one to hold.
CARDS_TO_KEEP: Final = 2

JOKERS: Final = 0
TWOS: Final = 2
BLACK_THREE: Final = 3
NO_RANK: Final = -1


def is_wild(card: Card) -> bool:
    return card.bit & WILD != 0


def count_wilds(cards: Sequence[Card]) -> int:
    wilds = 0
    for card in cards:
        if card.bit & WILD:
            wilds += 1
    return wilds


def wild_room(size: int, wilds: int) -> int:
    """How many more wild cards a meld can take."""
    return max(min(MOST_WILDS - wilds, CANASTA - size), 0)


def meld_refusal(rank: int, meld: Sequence[Card], cards: Sequence[Card]) -> str | None:
    """Why these cards cannot start or join the side's meld of this rank."""
    if rank not in MELD_RANKS:
        return "Wild cards make no meld of their own."
    for card in cards:
        if card.rank != rank and not is_wild(card):
            return (
                f"A meld of {RANK_PLURALS[rank]} takes {RANK_PLURALS[rank]} and wild cards, not {show(card)}."
            )
    wilds = count_wilds(cards)
    return shape_refusal(len(meld), count_wilds(meld), len(cards) - wilds, wilds)


def shape_refusal(size: int, wilds_in_meld: int, naturals: int, wilds: int) -> str | None:
    """Why so many naturals and wild cards cannot join a meld of this size, which is 0 for a new one."""
    if not size and naturals + wilds < SMALLEST_MELD:
        return "A new meld needs at least three cards."
    if not size and naturals < FEWEST_NATURALS:
        return "A new meld needs at least two natural cards."
    if wilds and wilds_in_meld + wilds > MOST_WILDS:
        return "A meld holds at most three wild cards."
    if wilds and size + naturals + wilds > CANASTA:
        return "A wild card may not take a meld past seven cards."
    return None
