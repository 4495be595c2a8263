"""Which cards the rows will take, as bit masks, for looking ahead."""

from typing import Final

from cardnight.engine.cards.cards import CLUBS, Card, CardSet, of_rank, of_suit
from cardnight.games.four_piles.rules import FourPiles

_CLUBS: Final[CardSet] = of_suit(CLUBS)


def cards_in_rows(table: FourPiles) -> CardSet:
    return sum([row.bits for row in table.rows])


def wanted(in_rows: CardSet, starters: list[Card]) -> CardSet:
    """The cards that could be played next, given those in the rows and the first card of each row."""
    return (of_rank(starters[0].rank) & ~in_rows) | seeping(in_rows, starters)


def seeping(in_rows: CardSet, starters: list[Card]) -> CardSet:
    """The same, for a player who will start rows only with these cards, and in this order."""
    above = starters[0].suit
    cards = _CLUBS << above
    for starter in starters[1:]:
        if not in_rows & starter.bit:
            cards |= starter.bit
            break
        # The cards of a rank are neighbouring bits, so a shift changes every card's suit at once.
        cards |= (in_rows >> above & _CLUBS) << starter.suit
        above = starter.suit
    return cards & ~in_rows
