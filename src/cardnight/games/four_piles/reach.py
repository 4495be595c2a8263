"""Which cards the rows will take, and which cards turning can bring to the top of the waste."""

from collections.abc import Sequence

from cardnight.engine.cards import Card, CardSet, of_rank, of_suit


def wanted(in_rows: CardSet, starters: Sequence[Card]) -> CardSet:
    """The cards that could be played next, given those in the rows and the first card of each row."""
    cards = of_rank(starters[0].rank) | of_suit(starters[0].suit)
    for row in range(1, len(starters)):
        above, suit = starters[row - 1].suit, starters[row].suit
        # The cards of a rank are neighbouring bits, so a shift changes every card's suit at once.
        cards |= (in_rows & of_suit(above)) >> above << suit
    return cards & ~in_rows


def reachable(size: int, turned: int, step: int) -> list[int]:
    """The places in the talon that can come to the top of the waste with no card played, soonest first.

    The talon is the waste and the stock in the order that they are turned, and `turned` of its `size`
    cards are in the waste. A turn moves `step` more. The rest of this pass comes first; every later pass
    is alike.
    """
    this_pass = [*range(turned, size, step), size]
    later_passes = range(step, size, step)
    return [count - 1 for count in dict.fromkeys([*this_pass, *later_passes]) if count]
