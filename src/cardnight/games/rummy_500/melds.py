"""What makes a meld in 500 Rummy. There are only a few hundred, so all are worked out in advance.

Even with two decks no meld has the same card twice, so a meld is always a `CardSet`.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from cardnight.engine.cards.cards import (
    ACE,
    DECK,
    KING,
    RANK_PLURALS,
    RANKS,
    SUITS,
    Card,
    CardSet,
    card_of,
    card_set,
)
from cardnight.engine.words.phrases import show
from cardnight.games.rummy_500.shapes import completing

SMALLEST_MELD: Final = 3
MOST_MELDS_A_DECK: Final = len(DECK) // SMALLEST_MELD


def _every_meld() -> dict[CardSet, tuple[Card, ...]]:
    melds: list[tuple[Card, ...]] = []
    for rank in RANKS:
        alike = [card_of(rank, suit) for suit in SUITS]
        melds += [*combinations(alike, SMALLEST_MELD), tuple(alike)]
    for suit in SUITS:
        line = [card_of(rank, suit) for rank in (*RANKS, ACE)]
        for length in range(SMALLEST_MELD, KING + 1):
            melds += [tuple(line[low : low + length]) for low in range(len(line) - length + 1)]
    return {card_set(meld): meld for meld in melds}


def _extensions(meld: CardSet) -> CardSet:
    return card_set([card for card in DECK if not card.bit & meld and meld | card.bit in _MELDS])


_MELDS: Final = _every_meld()
_EXTENSIONS: Final = {meld: _extensions(meld) for meld in _MELDS}
#: By a card's index: the melds that it is in, and those of them that have only three cards.
_MELDS_WITH: Final = [[meld for meld in _MELDS if meld & card.bit] for card in DECK]
_TRIOS_WITH: Final = [[meld for meld in melds if len(_MELDS[meld]) == SMALLEST_MELD] for melds in _MELDS_WITH]


def cards_of(meld: CardSet) -> tuple[Card, ...]:
    """In the order in which they lie: an ace follows a king."""
    return _MELDS[meld]


def extensions(meld: CardSet) -> CardSet:
    """The cards that could be laid on this meld."""
    return _EXTENSIONS[meld]


def layable_on(melds: list[CardSet]) -> CardSet:
    cards = 0
    for meld in melds:
        cards |= extensions(meld)
    return cards


def trios_with(card: Card) -> list[CardSet]:
    """Every three-card meld of the deck that this card is in."""
    return _TRIOS_WITH[card.index]


def trios_among(cards: list[Card], held: CardSet) -> list[CardSet]:
    """The three-card melds in a hand, which is given both as a list and as a set."""
    trios: list[CardSet] = []
    rest = held & completing(held)
    for card in cards:
        if card.bit & rest:
            trios += [trio for trio in trios_with(card) if trio & rest == trio]
            rest ^= card.bit
    return trios


def melds_with(card: Card, among: CardSet) -> list[CardSet]:
    return [meld for meld in _MELDS_WITH[card.index] if meld & among == meld]


def ways_down(held: CardSet, melds: list[CardSet]) -> CardSet:
    """The cards that could be got onto the table with the help of those held.

    A card goes in a new meld, or on an old one, perhaps after one card that bridges the gap. A longer
    bridge need not be tried, because it would make a new meld with the card.
    """
    return completing(held) | _within_reach(held, melds)


def _within_reach(held: CardSet, melds: list[CardSet]) -> CardSet:
    cards = 0
    for meld in melds:
        ends = extensions(meld)
        cards |= ends
        bridges = ends & held
        while bridges:
            rest = bridges & bridges - 1
            cards |= extensions(meld | bridges ^ rest)
            bridges = rest
    return cards


def cards_short(card: Card, held: CardSet, melds: list[CardSet]) -> int:
    """How many more cards a hand would need to get this one of its cards onto the table."""
    if card.bit & ways_down(held, melds):
        return 0
    helpers = [trio & held & ~card.bit for trio in trios_with(card)]
    return 1 if any(helpers) or card.bit & _within_reach(layable_on(melds), melds) else 2


def is_set(meld: Sequence[Card]) -> bool:
    return meld[0].rank == meld[1].rank


def meld_name(meld: Sequence[Card]) -> str:
    return RANK_PLURALS[meld[0].rank] if is_set(meld) else f"{show(meld[0])} to {show(meld[-1])}"


def meld_refusal(cards: Sequence[Card]) -> str | None:
    if len(set(cards)) < len(cards):
        return "A meld cannot use the same card twice."
    if card_set(cards) in _MELDS:
        return None
    if len(cards) < SMALLEST_MELD:
        return "A meld needs at least three cards."
    if len({card.suit for card in cards}) > 1:
        return "A meld is cards of one rank, or a run in one suit."
    if {KING, ACE, 2} <= {card.rank for card in cards}:
        return "An ace is high or low: a run cannot go from king through ace to two."
    return "A run cannot have gaps."
