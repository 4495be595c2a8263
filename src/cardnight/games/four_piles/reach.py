"""Which cards the rows will take, and which cards turning can bring to the top of the waste."""

from typing import Final

from cardnight.engine.cards.cards import CLUBS, Card, CardSet, of_rank, of_suit

_CLUBS: Final[CardSet] = of_suit(CLUBS)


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


def reachable(size: int, turned: int, step: int) -> list[int]:
    """The places in the talon that can come to the top of the waste with no card played, soonest first.

    The talon is the waste and the stock in the order that they are turned, and `turned` of its `size`
    cards are in the waste. A turn moves `step` more. The rest of this pass comes first; every later pass
    is alike.
    """
    places = [count - 1 for count in range(turned or step, size, step)]
    if size:
        places.append(size - 1)
    return places + [count - 1 for count in range(step, size if turned % step else turned, step)]
