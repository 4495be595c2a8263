"""The melds of rummy: three or four of a rank, or a run in one suit with the ace high or low.

Even with two decks, a meld never has the same card twice.
"""

from collections.abc import Sequence

from cardnight.engine.cards.cards import Card, card_set
from cardnight.engine.cards.meld_masks import EXTENSIONS, MELDS, MELDS_WITH, TRIOS_WITH, completing


def is_meld(cards: Sequence[Card]) -> bool:
    return len(MELDS.get(card_set(cards), ())) == len(cards) > 0


def is_set(meld: Sequence[Card]) -> bool:
    return meld[0].rank == meld[1].rank


def as_laid(meld: Sequence[Card]) -> tuple[Card, ...]:
    """In the order in which its cards lie, with a high ace after the king."""
    return MELDS[card_set(meld)]


def fits(card: Card, meld: Sequence[Card]) -> bool:
    return card.bit & EXTENSIONS[card_set(meld)] != 0


def those_that_fit(cards: Sequence[Card], meld: Sequence[Card]) -> list[Card]:
    ends = EXTENSIONS[card_set(meld)]
    return [card for card in cards if card.bit & ends]


def melds_with(card: Card, among: Sequence[Card]) -> list[tuple[Card, ...]]:
    """The melds of any length that can be made from some cards, and use this one of them."""
    held = card_set(among)
    if not card.bit & completing(held):
        return []
    return [MELDS[meld] for meld in MELDS_WITH[card.index] if meld & held == meld]


def trios_among(cards: Sequence[Card]) -> list[tuple[Card, ...]]:
    """The three-card melds that can be made from these cards."""
    trios: list[tuple[Card, ...]] = []
    held = card_set(cards)
    rest = held & completing(held)
    for card in cards:
        if card.bit & rest:
            trios += [MELDS[trio] for trio in TRIOS_WITH[card.index] if trio & rest == trio]
            rest ^= card.bit
    return trios


def playable(cards: list[Card], melds: list[list[Card]]) -> list[Card]:
    """Those of the cards that could be got onto the table with the help of the others.

    A card goes in a new meld, or on an old one, perhaps after one card that bridges the gap. A longer
    bridge need not be tried, because it would make a new meld with the card.
    """
    held = card_set(cards)
    in_reach = completing(held)
    for meld in melds:
        laid = card_set(meld)
        in_reach |= EXTENSIONS[laid]
        bridges = EXTENSIONS[laid] & held
        while bridges:
            bridge = bridges & -bridges
            in_reach |= EXTENSIONS[laid | bridge]
            bridges ^= bridge
    return [card for card in cards if card.bit & in_reach]
