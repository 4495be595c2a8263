"""Which cards go together: fifteens in one suit, and quartets of tens and face cards."""

from typing import Final

from cardnight.engine.cards.cards import KING, SUITS, TEN, Card, card_of
from cardnight.engine.cards.sums import rank_sum, sets_adding_to
from cardnight.engine.words.phrases import Phrase

TARGET: Final = 15

_HIGH_RANKS: Final = range(TEN, KING + 1)
_BY_RANK: Final = [tuple([card_of(rank, suit) for suit in SUITS]) for rank in _HIGH_RANKS]
_BY_SUIT: Final = [tuple([card_of(rank, suit) for rank in _HIGH_RANKS]) for suit in SUITS]
#: For each choice of the `quartets` option, the fours in which tens and face cards may go.
QUARTETS: Final = {"either": _BY_RANK + _BY_SUIT, "rank": _BY_RANK, "suit": _BY_SUIT}
QUARTETS_IN_WORDS: Final = {
    "either": Phrase("all of one rank, or the ten to king of one suit"),
    "rank": Phrase("all of one rank"),
    "suit": Phrase("the ten to king of one suit"),
}


def fifteens_among(cards: list[Card]) -> list[tuple[Card, ...]]:
    suits = [[card for card in cards if card.suit == suit and card.rank < TEN] for suit in SUITS]
    return [fifteen for low_cards in suits for fifteen in sets_adding_to(TARGET, low_cards)]


def quartets_among(cards: list[Card], option: str) -> list[tuple[Card, ...]]:
    showing = set(cards)
    return [quartet for quartet in QUARTETS[option] if showing.issuperset(quartet)]


def set_refusal(cards: tuple[Card, ...], option: str) -> Phrase | None:
    """Why these different cards, which are in order, are not a set."""
    if cards in QUARTETS[option]:
        return None
    if any(card.rank >= TEN for card in cards):
        return Phrase("Tens and face cards go in fours: {quartets}.", quartets=QUARTETS_IN_WORDS[option])
    if any(card.suit != cards[0].suit for card in cards):
        return Phrase("Cards that add up to 15 must all be of one suit.")
    total = rank_sum(cards)
    return None if total == TARGET else Phrase("That makes {total}; you need 15.", total=total)
