"""Which cards go together: fifteens in one suit, and quartets of tens and face cards."""

from collections.abc import Sequence
from typing import Final, final

from cardnight.engine.cards.cards import (
    ACE,
    CLUBS,
    KING,
    SUITS,
    TEN,
    Card,
    CardSet,
    card_of,
    card_set,
    in_order,
    of_rank,
)
from cardnight.engine.cards.sums import rank_sum, sets_adding_to

TARGET: Final = 15

_ACE_TO_NINE: Final = [card_of(rank, CLUBS) for rank in range(ACE, TEN)]
LOW_CLUBS: Final[CardSet] = card_set(_ACE_TO_NINE)
#: Every fifteen in clubs.
FIFTEENS: Final[list[CardSet]] = [card_set(cards) for cards in sets_adding_to(TARGET, _ACE_TO_NINE)]
_fifteens_by_clubs: Final[dict[CardSet, list[CardSet]]] = {}

_HIGH_RANKS: Final = range(TEN, KING + 1)
_BY_RANK: Final = [of_rank(rank) for rank in _HIGH_RANKS]
_BY_SUIT: Final = [card_set([card_of(rank, suit) for rank in _HIGH_RANKS]) for suit in SUITS]


@final
class Quartets:
    """The fours in which tens and face cards may go."""

    def __init__(self, sets: list[CardSet], in_words: str) -> None:
        self.sets = sets
        self.in_words = in_words

    def among(self, cards: Sequence[Card]) -> list[CardSet]:
        return self.within(card_set(cards))

    def within(self, cards: CardSet) -> list[CardSet]:
        return [quartet for quartet in self.sets if cards & quartet == quartet]


#: For each choice of the `quartets` option.
QUARTETS: Final = {
    "either": Quartets(_BY_RANK + _BY_SUIT, "all of one rank, or the ten to king of one suit"),
    "rank": Quartets(_BY_RANK, "all of one rank"),
    "suit": Quartets(_BY_SUIT, "the ten to king of one suit"),
}


def sets_in(cards: CardSet, quartets: Quartets) -> list[CardSet]:
    found: list[CardSet] = []
    for suit in SUITS:
        # The cards of a rank are neighbouring bits, so a shift turns any suit into clubs and back.
        for fifteen in _fifteens_in(cards >> suit & LOW_CLUBS):
            found.append(fifteen << suit)
    return found + quartets.within(cards)


def _fifteens_in(clubs: CardSet) -> list[CardSet]:
    found = _fifteens_by_clubs.get(clubs)
    if found is None:
        found = _fifteens_by_clubs[clubs] = [fifteen for fifteen in FIFTEENS if clubs & fifteen == fifteen]
    return found


def sets_among(cards: Sequence[Card], quartets: Quartets) -> list[tuple[Card, ...]]:
    ordered = in_order(cards)
    sets = sets_in(card_set(cards), quartets)
    return [tuple([card for card in ordered if card.bit & found]) for found in sets]


def set_refusal(cards: Sequence[Card], quartets: Quartets) -> str | None:
    """Why these different cards are not a set, or None if they are one."""
    if any(card.rank >= TEN for card in cards):
        if card_set(cards) in quartets.sets:
            return None
        return f"Tens and face cards go in fours: {quartets.in_words}."
    if any(card.suit != cards[0].suit for card in cards):
        return f"Cards that add up to {TARGET} must all be of one suit."
    total = rank_sum(cards)
    return None if total == TARGET else f"That makes {total}; you need {TARGET}."
