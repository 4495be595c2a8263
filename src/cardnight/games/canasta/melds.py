"""Canasta's cards, and what makes a meld."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards.cards import ACE, DECK_WITH_JOKERS, JOKER, KING, Card, card_set
from cardnight.engine.words.phrases import Phrase

MELD_RANKS: Final[tuple[int, ...]] = (*range(3, KING + 1), ACE)

SMALLEST_MELD: Final = 3
FEWEST_NATURALS: Final = 2
MOST_WILDS: Final = 3
CANASTA: Final = 7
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


def wild_room(size: int, wilds: int) -> int:
    """How many more wild cards a meld can take."""
    return max(min(MOST_WILDS - wilds, CANASTA - size), 0)


def shape_refusal(rank: int, meld: Sequence[Card], cards: Sequence[Card]) -> Phrase | None:
    """Why these cards cannot start or join the side's meld of this rank, which may be empty."""
    if rank not in MELD_RANKS:
        return Phrase("Wild cards make no meld of their own.")
    wilds = 0
    for card in cards:
        if is_wild(card):
            wilds += 1
        elif card.rank != rank:
            return Phrase(
                "A meld of {rank:ranks} takes {rank:ranks} and wild cards, not {card}.", rank=rank, card=card
            )
    if not meld and len(cards) < SMALLEST_MELD:
        return Phrase("A new meld needs at least three cards.")
    if not meld and len(cards) - wilds < FEWEST_NATURALS:
        return Phrase("A new meld needs at least two natural cards.")
    if wilds and count_wilds(meld) + wilds > MOST_WILDS:
        return Phrase("A meld holds at most three wild cards.")
    if wilds and len(meld) + len(cards) > CANASTA:
        return Phrase("A wild card may not take a meld past seven cards.")
    return None
