"""Play each turn for the most points on average, and on a last turn go on until ahead."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Final, final

from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.dice_500.rules import BANK, ROLL, Dice500
from cardnight.games.dice_500.scoring import FACES, NO_SEAT, Dice

#: With this much at stake the reckoning stops, and the bot banks when it can.
_PLENTY: Final = {5: 3000, 6: 6000}


def choose(table: Dice500, seat: int, moves: list[Move], random: Random) -> Move | None:
    dice = table.scoring.dice
    needed = table.least_to_bank()
    if table.closer != NO_SEAT:
        needed = max(needed, table.scores[table.leader] - table.scores[seat] + 1)
    has_last_word = table.left_of(seat) == table.closer
    odds = _odds(dice, table.forces_fresh_roll, min(needed, _PLENTY[dice.count]))
    if not table.must_keep:
        if BANK() not in moves or table.at_stake < needed:
            return ROLL()
        is_worth_rolling = odds.prospect(table.at_stake, len(table.dice)) > table.at_stake
        return ROLL() if is_worth_rolling and not has_last_word else BANK()
    stakes = [table.at_stake + dice.points(move.numbers) for move in moves]
    left = [len(table.dice) - len(move.numbers) for move in moves]
    bankable = [
        float(stake if odds.may_bank(spare) else 0) for stake, spare in zip(stakes, left, strict=True)
    ]
    richest = random.best(moves, bankable)
    if has_last_word and max(bankable) >= needed:
        return richest
    return random.best(
        moves, [odds.prospect(stake, spare) for stake, spare in zip(stakes, left, strict=True)]
    )


@final
class _Odds:
    """What a turn banks on average, if less than the goal is worth nothing."""

    def __init__(self, dice: Dice, forces_fresh_roll: bool, goal: int) -> None:
        self._dice = dice
        self._forces_fresh_roll = forces_fresh_roll
        self._goal = goal
        self._known: dict[tuple[int, int], float] = {}

    def may_bank(self, dice_left: int) -> bool:
        return dice_left > 0 or not self._forces_fresh_roll

    def prospect(self, at_stake: int, dice_left: int) -> float:
        if at_stake >= _PLENTY[self._dice.count]:
            return float(at_stake)
        if (at_stake, dice_left) not in self._known:
            rolling = 0.0
            for choices, chance in _outcomes(self._dice, dice_left or self._dice.count):
                rolling += chance * max([self.prospect(at_stake + gain, left) for gain, left in choices])
            banking = at_stake if at_stake >= self._goal and self.may_bank(dice_left) else 0
            self._known[at_stake, dice_left] = max(rolling, float(banking))
        return self._known[at_stake, dice_left]


@cache
def _odds(dice: Dice, forces_fresh_roll: bool, goal: int) -> _Odds:
    return _Odds(dice, forces_fresh_roll, goal)


@cache
def _outcomes(dice: Dice, count: int) -> list[tuple[frozenset[tuple[int, int]], float]]:
    """What a scoring roll can offer, as choices of points and dice left, and how likely each offer is."""
    offers: Counter[frozenset[tuple[int, int]]] = Counter()
    for roll in combinations_with_replacement(FACES, count):
        choices = frozenset([(dice.points(kept), count - len(kept)) for kept in dice.ways_to_keep(roll)])
        offers[choices] += factorial(count) // prod([factorial(roll.count(face)) for face in FACES])
    return [(choices, ways / offers.total()) for choices, ways in offers.items() if choices]
