"""How near a seat is to playing its goal card. Sets of ranks have a bit for each, and the king's is wild."""

from typing import Final

from cardnight.engine.cards.cards import KING, Card
from cardnight.games.spite_malice.bot.steps import HEIGHT_SHIFT, WILDS_MASK, Fit
from cardnight.games.spite_malice.centre import FULL_PILE, MOST_WILDS, rank_of

NATURALS: Final = (1 << KING) - 1
#: Roughly the chance of finding so many missing ranks. One that no wild card stands for counts twice.
_CHANCES: Final = [0.6**missing for missing in range(2 * FULL_PILE)]
_SIZES: Final = [ranks.bit_count() for ranks in range(2 << KING)]


def count_ranks(ranks: int) -> int:
    return _SIZES[ranks]


def ranks_on_top(pile: list[Card], depth: int) -> int:
    """The ranks of the card at this depth of a discard pile, and of the run that it would uncover."""
    if not depth:
        return 0
    rank = rank_of(pile[depth - 1])
    ranks = 1 << rank
    while depth > 1 and pile[depth - 2].rank == rank + 1:
        depth -= 1
        rank += 1
        ranks |= 1 << rank
    return ranks


def ranks_between(height: int, goal: int) -> int:
    """What a lower pile needs before it takes the goal card."""
    return (1 << goal) - (2 << height)


def ranks_needed(height: int, goal: int) -> int:
    """The same for any pile. One that is past the goal card must be finished, and started again."""
    if height < goal:
        return ranks_between(height, goal)
    return ranks_between(height, KING) | ranks_between(0, goal)


def chance_of_goal(goal: int, piles: list[int], has_room: bool, ranks: int, wilds: int, fit: Fit) -> float:
    """Roughly the chance of playing the goal card, from what the nearest pile needs that is not in reach."""
    if goal == KING:
        return 1.0
    fewest = len(_CHANCES) - 1
    for standing in piles:
        height = standing >> HEIGHT_SHIFT
        if height < goal if has_room else height > 0:
            lacking = ranks_needed(height, goal) & ~ranks
            missing = _SIZES[lacking]
            scarce = _SIZES[lacking & fit.scarce_ranks]
            if wilds:
                room = MOST_WILDS - (standing & WILDS_MASK) if fit.rationed else wilds
                missing -= wilds if wilds < room else room
                if missing < scarce:
                    missing = scarce
            if missing + scarce < fewest:
                fewest = missing + scarce
    return _CHANCES[fewest]


def nearest_below(goal: int, piles: list[int]) -> int:
    """The height of the highest pile that has yet to reach the goal card."""
    nearest = 0
    for standing in piles:
        if nearest < standing >> HEIGHT_SHIFT < goal:
            nearest = standing >> HEIGHT_SHIFT
    return nearest


def goals_in_reach(piles: list[int], has_room: bool, ranks: int, wilds: int, draws: int, fit: Fit) -> int:
    """The ranks of the goal cards that could be played, with so many lucky draws."""
    found = 0
    for standing in piles:
        if standing or has_room:
            spare = min(wilds, MOST_WILDS - (standing & WILDS_MASK)) if fit.rationed else wilds
            rank, luck = (standing >> HEIGHT_SHIFT) + 1, draws
            while rank <= FULL_PILE and luck >= 0:
                found |= 1 << rank
                if not ranks >> rank & 1:
                    if spare and not fit.scarce_ranks >> rank & 1:
                        spare -= 1
                    else:
                        luck -= 1
                rank += 1
    return found
