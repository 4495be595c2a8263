"""The fifteens and quartets as bit masks, which are quicker to search with than lists of cards."""

from functools import cache
from typing import Final

from cardnight.engine.cards.cards import CLUBS, DECK, SUITS, TEN, CardSet, card_set
from cardnight.games.add_to_15.sets import QUARTETS, fifteens_among

_ACE_TO_NINE: Final = [card for card in DECK if card.suit == CLUBS and card.rank < TEN]
LOW_CLUBS: Final[CardSet] = card_set(_ACE_TO_NINE)
#: Every fifteen in clubs. The cards of a rank are neighbouring bits, so a shift gives any other suit's.
FIFTEENS: Final[list[CardSet]] = [card_set(cards) for cards in fifteens_among(_ACE_TO_NINE)]
QUARTET_BITS: Final = {option: [card_set(cards) for cards in sets] for option, sets in QUARTETS.items()}


def sets_in(cards: CardSet, quartets: str) -> list[CardSet]:
    found = [fifteen << suit for suit in SUITS for fifteen in _fifteens_in(cards >> suit & LOW_CLUBS)]
    return found + within(cards, QUARTET_BITS[quartets])


def within(cards: CardSet, sets: list[CardSet]) -> list[CardSet]:
    return [each for each in sets if cards & each == each]


@cache
def _fifteens_in(clubs: CardSet) -> list[CardSet]:
    return within(clubs, FIFTEENS)
