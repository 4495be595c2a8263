"""The four piles as four numbers, for looking ahead: six bits to a card, with the top card lowest."""

from typing import Final, TypeAlias

from cardnight.engine.cards.cards import DECK, SUITS, Card, CardSet, card_set
from cardnight.games.four_aces.rules import FourAces, outranks

Stacks: TypeAlias = tuple[int, int, int, int]

BITS: Final = 6
TOP: Final = 63

#: By a card's index, the cards that it outranks.
OUTRANKS: Final[list[CardSet]] = [card_set([card for card in DECK if outranks(top, card)]) for top in DECK]
#: By a card's code, a bit for the code of each card that it outranks. Code 0 is an empty pile.
_BEATS: Final[list[int]] = [0, *[cards << 1 for cards in OUTRANKS]]


def code_of(card: Card) -> int:
    return card.index + 1


def top_of(stack: int) -> Card:
    return DECK[(stack & TOP) - 1]


def _height(stack: int) -> int:
    return (stack.bit_length() + BITS - 1) // BITS


def stacks_of(table: FourAces) -> Stacks:
    stacks = [0] * len(table.piles)
    for at, pile in enumerate(table.piles):
        for card in pile.cards:
            stacks[at] = stacks[at] << BITS | code_of(card)
    return stacks[0], stacks[1], stacks[2], stacks[3]


def movable_codes(table: FourAces) -> int:
    """A bit for the code of each card that may move to an empty pile."""
    return card_set([card for card in DECK if table.may_move(card)]) << 1


def settled(first: int, second: int, third: int, fourth: int) -> Stacks:
    """With every discard made. Their order never matters, and nothing is gained by putting one off."""
    while True:
        beaten = _BEATS[first & TOP] | _BEATS[second & TOP] | _BEATS[third & TOP] | _BEATS[fourth & TOP]
        if beaten >> (first & TOP) & 1:
            first >>= BITS
        elif beaten >> (second & TOP) & 1:
            second >>= BITS
        elif beaten >> (third & TOP) & 1:
            third >>= BITS
        elif beaten >> (fourth & TOP) & 1:
            fourth >>= BITS
        else:
            return first, second, third, fourth


def dealt_on(stacks: Stacks, codes: list[int], start: int) -> Stacks:
    """The piles once they have settled after a deal of the four cards from this place on."""
    return settled(
        stacks[0] << BITS | codes[start],
        stacks[1] << BITS | codes[start + 1],
        stacks[2] << BITS | codes[start + 2],
        stacks[3] << BITS | codes[start + 3],
    )


def card_count(stacks: Stacks) -> int:
    return _height(stacks[0]) + _height(stacks[1]) + _height(stacks[2]) + _height(stacks[3])


def is_cleared(stacks: Stacks) -> bool:
    """For piles with no stock to come. Aces are never discarded, so the last four cards are the aces."""
    return card_count(stacks) == len(SUITS)


def shifts(stacks: Stacks, movable: int, any_gap: bool = True) -> list[tuple[int, int, Stacks]]:
    """Each move to an empty pile, or to the first: from where, to where, and the piles once settled."""
    found: list[tuple[int, int, Stacks]] = []
    piles = [stacks[0], stacks[1], stacks[2], stacks[3]]
    for gap in range(4):
        if piles[gap]:
            continue
        for source in range(4):
            pile = piles[source]
            if pile > TOP and movable >> (pile & TOP) & 1:
                piles[gap], piles[source] = pile & TOP, pile >> BITS
                found.append((source, gap, settled(piles[0], piles[1], piles[2], piles[3])))
                piles[gap], piles[source] = 0, pile
        if not any_gap:
            break
    return found
