"""Finding the sets and runs among many cards at once, by sliding their `CardSet` over itself.

A set of cards has four bits to a rank, one for each suit, so a shift of four is a step along a run.
"""

from typing import Final

from cardnight.engine.cards.cards import EVERY_CARD, CardSet

_ACES: Final = 0xF
_ABOVE_KINGS: Final = 52
_EVERY_OTHER_SUIT: Final = 0x5555555555555
_FIRST_TWO_SUITS: Final = 0x3333333333333


def completing_runs(cards: CardSet) -> CardSet:
    """The cards that make a run with two of these."""
    line = cards & EVERY_CARD | (cards & _ACES) << _ABOVE_KINGS
    above, below = line << 4, line >> 4
    found = below & below >> 4 | above & below | (line & above) << 4
    return found & EVERY_CARD | found >> _ABOVE_KINGS & _ACES


def completing_sets(cards: CardSet) -> CardSet:
    """The cards that make a set with two of these."""
    second = (cards & _EVERY_OTHER_SUIT) << 1 | cards >> 1 & _EVERY_OTHER_SUIT
    third = (cards & _FIRST_TWO_SUITS) << 2 | cards >> 2 & _FIRST_TWO_SUITS
    fourth = (second & _FIRST_TWO_SUITS) << 2 | second >> 2 & _FIRST_TWO_SUITS
    return second & (third | fourth) | third & fourth


def completing(cards: CardSet) -> CardSet:
    return completing_runs(cards) | completing_sets(cards)


def neighbours(cards: CardSet) -> CardSet:
    """The cards that are next to one of these in a suit."""
    line = cards & EVERY_CARD | (cards & _ACES) << _ABOVE_KINGS
    found = line << 4 | line >> 4
    return found & EVERY_CARD | found >> _ABOVE_KINGS & _ACES
