"""Play each turn for the most points on average, and on a last turn go on until ahead."""

from collections import Counter
from functools import cache
from itertools import product
from typing import Final

from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.dice_500.rules import BANK, NO_SEAT, ROLL, Dice500, worth
from cardnight.games.dice_500.scoring import DICE, FACES, ways_to_keep

#: With this much at stake even five dice are not worth rolling, so the reckoning can stop.
_PLENTY: Final = 3000


def choose(table: Dice500, seat: int, moves: list[Move], random: Random) -> Move | None:
    needed = table.least_to_bank()
    if table.closer != NO_SEAT:
        needed = max(needed, table.scores[table.leader] - table.scores[seat] + 1)
    has_last_word = table.left_of(seat) == table.closer
    goal = min(needed, _PLENTY)
    if table.must_keep:
        richest = random.best(moves, [float(worth(move.numbers)) for move in moves])
        if has_last_word and table.at_stake + worth(richest.numbers) >= needed:
            return richest
        prospects = [
            _prospect(table.at_stake + worth(move.numbers), len(table.dice) - len(move.numbers), goal)
            for move in moves
        ]
        return random.best(moves, prospects)
    if table.at_stake < needed:
        return ROLL()
    is_worth_rolling = _prospect(table.at_stake, len(table.dice), goal) > table.at_stake
    return ROLL() if is_worth_rolling and not has_last_word else BANK()


@cache
def _prospect(at_stake: int, dice_left: int, goal: int) -> float:
    """What a turn banks on average from here, if less than the goal is worth nothing."""
    if at_stake >= _PLENTY:
        return float(at_stake)
    rolling = 0.0
    for choices, chance in _outcomes(dice_left or DICE):
        rolling += chance * max([_prospect(at_stake + gain, left, goal) for gain, left in choices])
    return max(rolling, float(at_stake)) if at_stake >= goal else rolling


@cache
def _outcomes(dice: int) -> list[tuple[frozenset[tuple[int, int]], float]]:
    """What a scoring roll can offer, as choices of points and dice left, and how likely each offer is."""
    rolls = Counter([tuple(sorted(roll)) for roll in product(FACES, repeat=dice)])
    offers: Counter[frozenset[tuple[int, int]]] = Counter()
    for roll, ways in rolls.items():
        offers[frozenset([(worth(kept), dice - len(kept)) for kept in ways_to_keep(roll)])] += ways
    return [(choices, ways / rolls.total()) for choices, ways in offers.items() if choices]
