"""Plays written as small numbers, so that a planner can try thousands without moving a card.

A *standing* is all that matters of a centre pile: its height and its wild cards. A *step* is a card's
source and the standing that it goes on.
"""

from typing import Final, final

from cardnight.engine.cards.cards import KING, Card, CardSet
from cardnight.engine.notation.moves import Move
from cardnight.games.spite_malice.centre import FREE_WILDS, FULL_PILE, LIMITED_WILDS, Wilds, rank_of
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import DISCARD_PILES, NEW, PLAY, PLAY_TOP

#: A standing is the height shifted by this much, plus the wild cards.
HEIGHT_SHIFT: Final = 2
ONE_HIGHER: Final = 1 << HEIGHT_SHIFT
WILDS_MASK: Final = ONE_HIGHER - 1
UNSTARTED: Final = 0
FINISHED: Final = FULL_PILE << HEIGHT_SHIFT
STANDINGS: Final = FINISHED + ONE_HIGHER

SOURCE_SHIFT: Final = 6
STANDING_MASK: Final = (1 << SOURCE_SHIFT) - 1
#: The source of a card from the hand is this plus its rank. The piles keep their numbers.
FROM_HAND: Final = len(DISCARD_PILES) + 1
SOURCES: Final = FROM_HAND + KING + 1


@final
class Fit:
    """What fits on a centre pile, worked out in advance."""

    def __init__(self, wilds: Wilds) -> None:
        self.rationed: CardSet = wilds.rationed
        #: The ranks that no wild card can stand for, a bit for each.
        self.scarce_ranks = sum([1 << rank for rank in wilds.never_as])
        #: The cards that each standing takes.
        self.wanted = [wilds.cards_that_fit(at >> HEIGHT_SHIFT, at & WILDS_MASK) for at in range(FINISHED)]
        self.wanted += [0] * ONE_HIGHER


_FREE_FIT: Final = Fit(FREE_WILDS)
_LIMITED_FIT: Final = Fit(LIMITED_WILDS)


def fit_at(table: SpiteAndMalice) -> Fit:
    return _FREE_FIT if table.free_wilds else _LIMITED_FIT


def standing_of(table: SpiteAndMalice, number: int) -> int:
    height, wilds = table.standing(number)
    return height << HEIGHT_SHIFT | wilds


def standings(table: SpiteAndMalice) -> list[int]:
    """The standing of a pile yet to be started, and then that of each open pile."""
    found = [UNSTARTED]
    for at, pile in enumerate(table.centre):
        if pile.bits:
            found.append(standing_of(table, at + 1))
    return found


def hand_source(card: Card) -> int:
    return FROM_HAND + rank_of(card)


def step_for(table: SpiteAndMalice, play: Move) -> int:
    source = play.number if play.form is PLAY_TOP else hand_source(play.card)
    return source << SOURCE_SHIFT | standing_of(table, play.last_number)


def move_for(table: SpiteAndMalice, seat: int, step: int) -> Move:
    source, standing = step >> SOURCE_SHIFT, step & STANDING_MASK
    number, height = NEW, standing >> HEIGHT_SHIFT
    if height:
        number = 1
        while len(table.centre[number - 1].cards) != height or standing_of(table, number) != standing:
            number += 1
    for card in table.hands[seat].cards:
        if hand_source(card) == source:
            return PLAY(card, number)
    return PLAY_TOP.pair(source, number)
