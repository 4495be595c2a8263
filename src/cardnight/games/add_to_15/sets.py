"""Which cards go together: fifteens in one suit, and quartets of tens and face cards."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards import KING, SUITS, TEN, Card, CardSet, card_of, card_set
from cardnight.engine.sums import rank_sum, sets_adding_to

TARGET: Final = 15

_HIGH_RANKS: Final = range(TEN, KING + 1)
_QUARTETS: Final[dict[CardSet, tuple[Card, ...]]] = {
    card_set(cards): cards
    for cards in (
        *[tuple([card_of(rank, suit) for suit in SUITS]) for rank in _HIGH_RANKS],
        *[tuple([card_of(rank, suit) for rank in _HIGH_RANKS]) for suit in SUITS],
    )
}


def fifteens_among(cards: Sequence[Card], suit: int) -> list[tuple[Card, ...]]:
    return sets_adding_to(TARGET, [card for card in cards if card.suit == suit and card.rank < TEN])


def quartets_among(cards: Sequence[Card]) -> list[tuple[Card, ...]]:
    present = card_set(cards)
    return [quartet for bits, quartet in _QUARTETS.items() if present & bits == bits]


def sets_among(cards: Sequence[Card]) -> list[tuple[Card, ...]]:
    return [fifteen for suit in SUITS for fifteen in fifteens_among(cards, suit)] + quartets_among(cards)


def set_refusal(cards: Sequence[Card]) -> str | None:
    """Why these different cards are not a set, or None if they are one."""
    if any(card.rank >= TEN for card in cards):
        if card_set(cards) in _QUARTETS:
            return None
        return "Tens and face cards go in fours: all of one rank, or the ten to king of one suit."
    if any(card.suit != cards[0].suit for card in cards):
        return f"Cards that add up to {TARGET} must all be of one suit."
    total = rank_sum(cards)
    return None if total == TARGET else f"That makes {total}; you need {TARGET}."
