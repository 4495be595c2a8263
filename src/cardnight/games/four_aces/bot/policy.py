"""Try every way of using the empty piles, and deal from the piles that look best.

Before the last deal it is known which four cards are coming, so the orders of them that win are counted.
"""

from itertools import permutations
from typing import Final, final

from cardnight.engine.ai.features import WON, Features, feature_weights, worth
from cardnight.engine.cards.cards import cards_in
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.four_aces.bot.features import FeatureFinder, finder_for
from cardnight.games.four_aces.rules import DEAL, DISCARD, MOVE, PILES, FourAces
from cardnight.games.four_aces.solver.stacks import (
    Stacks,
    card_count,
    code_of,
    dealt_on,
    is_cleared,
    movable_codes,
    shifts,
    stacks_of,
    top_of,
)

#: Learnt with any card moving. They also serve where only aces move, as wins there are too rare to learn.
_WEIGHTS: Final = feature_weights(__name__, "any")


@final
class _Ending:
    """Piles that can be left for the next deal, and the first move towards them."""

    def __init__(self, first: Move, stacks: Stacks) -> None:
        self.first = first
        self.stacks = stacks


def choose(table: FourAces, seat: int, moves: list[Move], random: Random) -> Move | None:
    outranked = table.outranked()
    if outranked or len(moves) == 1:
        return DISCARD(outranked[0]) if outranked else moves[0]
    finder, movable = finder_for(table), movable_codes(table)
    if finder.deals_left != 1:
        return best_move(table, _WEIGHTS)[0]
    choices = _endings(stacks_of(table), movable)
    wins = [last_deals_won(ending.stacks, finder, movable) for ending in choices]
    return choices[wins.index(max(wins))].first if max(wins) else best_move(table, _WEIGHTS)[0]


def best_move(table: FourAces, weights: list[float]) -> tuple[Move, Features]:
    """The move that looks best; and if it is to deal, the features of the piles."""
    outranked = table.outranked()
    if outranked:
        return DISCARD(outranked[0]), []
    finder = finder_for(table)
    choices = _endings(stacks_of(table), movable_codes(table))
    if not finder.deals_left:
        choices = choices[1:]
    worths = [_worth_of(ending.stacks, finder, weights) for ending in choices]
    best = choices[worths.index(max(worths))]
    return best.first, finder.features(best.stacks) if best.first.form is DEAL else []


def _endings(stacks: Stacks, movable: int) -> list[_Ending]:
    """The nearest first, from the piles as they lie. With the stock unknown, their order never matters."""
    found = [_Ending(DEAL(), stacks)]
    seen = {tuple(sorted(stacks))}
    at = 0
    while at < len(found):
        before = found[at]
        for source, gap, after in shifts(before.stacks, movable, any_gap=False):
            key = tuple(sorted(after))
            if key not in seen:
                seen.add(key)
                found.append(_Ending(before.first if at else MOVE(top_of(stacks[source]), PILES[gap]), after))
        at += 1
    return found


def _worth_of(stacks: Stacks, finder: FeatureFinder, weights: list[float]) -> float:
    return worth(finder.features(stacks), weights) if finder.deals_left else -WON * card_count(stacks)


def last_deals_won(stacks: Stacks, finder: FeatureFinder, movable: int) -> int:
    """How many of the orders in which the last four cards can fall on these piles would win."""
    codes = [code_of(card) for card in cards_in(finder.unseen)]
    if len(codes) != len(PILES):
        return 0
    wins = 0
    for order in permutations(codes):
        dealt = dealt_on(stacks, list(order), 0)
        wins += any(is_cleared(ending.stacks) for ending in _endings(dealt, movable))
    return wins
