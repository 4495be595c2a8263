"""Which cards go together: fifteens in one suit, and quartets of tens and face cards."""

from collections.abc import Sequence
from typing import Final, final

from cardnight.engine.cards import KING, SUITS, TEN, Card, CardSet, card_of, card_set
from cardnight.engine.sums import rank_sum, sets_adding_to

TARGET: Final = 15

_HIGH_RANKS: Final = range(TEN, KING + 1)
_BY_RANK: Final = [tuple([card_of(rank, suit) for suit in SUITS]) for rank in _HIGH_RANKS]
_BY_SUIT: Final = [tuple([card_of(rank, suit) for rank in _HIGH_RANKS]) for suit in SUITS]


@final
class Quartets:
    """The fours in which tens and face cards may go."""

    def __init__(self, quartets: list[tuple[Card, ...]], in_words: str) -> None:
        self.by_cards: dict[CardSet, tuple[Card, ...]] = {card_set(cards): cards for cards in quartets}
        self.in_words = in_words

    def among(self, cards: Sequence[Card]) -> list[tuple[Card, ...]]:
        present = card_set(cards)
        return [quartet for bits, quartet in self.by_cards.items() if present & bits == bits]


#: For each choice of the `quartets` option.
QUARTETS: Final = {
    "either": Quartets(_BY_RANK + _BY_SUIT, "all of one rank, or the ten to king of one suit"),
    "rank": Quartets(_BY_RANK, "all of one rank"),
    "suit": Quartets(_BY_SUIT, "the ten to king of one suit"),
}


def fifteens_among(cards: Sequence[Card], suit: int) -> list[tuple[Card, ...]]:
    return sets_adding_to(TARGET, [card for card in cards if card.suit == suit and card.rank < TEN])


def sets_among(cards: Sequence[Card], quartets: Quartets) -> list[tuple[Card, ...]]:
    return [fifteen for suit in SUITS for fifteen in fifteens_among(cards, suit)] + quartets.among(cards)


def set_refusal(cards: Sequence[Card], quartets: Quartets) -> str | None:
    """Why these different cards are not a set, or None if they are one."""
    if any(card.rank >= TEN for card in cards):
        if card_set(cards) in quartets.by_cards:
            return None
        return f"Tens and face cards go in fours: {quartets.in_words}."
    if any(card.suit != cards[0].suit for card in cards):
        return f"Cards that add up to {TARGET} must all be of one suit."
    total = rank_sum(cards)
    return None if total == TARGET else f"That makes {total}; you need {TARGET}."
