"""The best way to play out one turn, worked out exactly, given what each way of ending it is worth."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Final, final

from cardnight.engine.notation.moves import Move
from cardnight.games.dice_500.dice import FACES, STEP, Dice
from cardnight.games.dice_500.rules import BANK, ROLL, Dice500

#: The worth of a bank that the rules do not allow.
BARRED: Final = -1e18
#: More than this in one turn is taken to be out of reach.
FARTHEST: Final = 10_000

#: A roll must be better than a bank by more than rounding could make it.
_ROUNDING: Final = 1e-12
#: A state of the turn is one index: its stake in steps, times this, plus the number of dice left.
_ROW: Final = 8


@final
class _Outcome:
    """All the rolls that give the same choices. A choice is how far keeping it moves the `_ROW` index."""

    def __init__(self, choices: list[int], chance: float) -> None:
        self.choices = choices
        self.chance = chance


@final
class _Throw:
    """All that can come of throwing so many dice."""

    def __init__(self, dice: Dice, count: int) -> None:
        ways: Counter[frozenset[int]] = Counter()
        for roll in combinations_with_replacement(FACES, count):
            keeps = dice.ways_to_keep(roll)
            choices = frozenset([dice.points(kept) // STEP * _ROW + count - len(kept) for kept in keeps])
            ways[choices] += factorial(count) // prod([factorial(roll.count(face)) for face in FACES])
        rolls = ways.total()
        self.chance_of_nothing: float = ways.pop(frozenset(), 0) / rolls
        self.outcomes = [_Outcome(sorted(choices), alike / rolls) for choices, alike in ways.items()]
        self.reach = max([outcome.choices[-1] for outcome in self.outcomes])


@final
class Cup:
    """The dice of one table: what each number of them can roll, and when a bank is allowed."""

    def __init__(self, dice: Dice, forces_fresh_roll: bool) -> None:
        throws = [_Throw(dice, count + 1) for count in range(dice.count)]
        #: By the number of dice left. With none left, they are all thrown again.
        self.throws = [throws[-1], *throws]
        self.count = dice.count
        self.fewest_left_to_bank = int(forces_fresh_roll)

    def chance_of_nothing(self, left: int) -> float:
        return self.throws[left].chance_of_nothing


_shared_cup: Final = lru_cache(maxsize=64)(Cup)


def cup_of(table: Dice500) -> Cup:
    return _shared_cup(table.scoring.dice, table.forces_fresh_roll)


@final
class Turn:
    """`banked` is the worth of banking `stake`, and each step above it; `lost` that of scoring nothing.

    A stake beyond the end of `banked` is worth the same as its last.
    """

    def __init__(self, cup: Cup, stake: int, banked: list[float], lost: float) -> None:
        self._cup = cup
        self._stake = stake
        self._banked = banked
        self.lost = lost
        self._worths = [banked[-1]] * (len(banked) * _ROW + cup.throws[0].reach)
        for step in range(len(banked) - 2, 0, -1):
            for left in range(cup.count):
                rolling = self._rolling(step, left)
                banks = left >= cup.fewest_left_to_bank and banked[step] > rolling
                self._worths[step * _ROW + left] = banked[step] if banks else rolling

    def rolling(self, stake: int, left: int = 0) -> float:
        """The worth of throwing the dice that are left, and playing on as well as can be."""
        return self._rolling(self._step(stake), left)

    def banking(self, stake: int, left: int) -> float:
        return self._banked[self._step(stake)] if left >= self._cup.fewest_left_to_bank else BARRED

    def keeping(self, table: Dice500, keep: Move) -> float:
        """The worth of keeping these dice, and then rolling or banking, whichever is better."""
        stake, left = after_keeping(table, keep)
        return max(self.rolling(stake, left), self.banking(stake, left))

    def would_bank(self, stake: int, left: int) -> bool:
        """A tie goes to banking, unless banking is sure to lose."""
        banking, rolling = self.banking(stake, left), self.rolling(stake, left)
        return banking != 0 and banking >= rolling - abs(rolling) * _ROUNDING

    def best_move(self, table: Dice500, moves: list[Move]) -> Move:
        if not table.must_keep:
            banks = BANK() in moves and self.would_bank(table.at_stake, len(table.dice))
            return BANK() if banks else ROLL()
        ranked: list[tuple[float, int, int]] = []
        for at, move in enumerate(moves):
            ranked.append((self.keeping(table, move), after_keeping(table, move)[0], at))
        return moves[max(ranked)[2]]

    def _step(self, stake: int) -> int:
        return min((stake - self._stake) // STEP, len(self._banked) - 1)

    def _rolling(self, step: int, left: int) -> float:
        throw, worths, here = self._cup.throws[left], self._worths, step * _ROW
        total = throw.chance_of_nothing * self.lost
        for outcome in throw.outcomes:
            best = BARRED
            for choice in outcome.choices:
                worth = worths[here + choice]
                if worth > best:
                    best = worth
            total += outcome.chance * best
        return total


def after_keeping(table: Dice500, keep: Move) -> tuple[int, int]:
    """The stake, and the number of dice left."""
    return table.at_stake + table.scoring.dice.points(keep.numbers), len(table.dice) - len(keep.numbers)


@lru_cache(maxsize=1024)
def for_points(cup: Cup, least: int, most: int = FARTHEST, at_risk: int = 0) -> Turn:
    """A turn that is worth what it banks, from `least` up to `most`, and costs `at_risk` if it is lost."""
    stakes = range(0, most + 1, STEP)
    return Turn(cup, 0, [float(stake) if stake >= least else BARRED for stake in stakes], float(-at_risk))


@lru_cache(maxsize=64)
def _chances_of_banking(cup: Cup) -> list[float]:
    """For each goal, in steps. One `Turn` gives all: banking N is reaching `FARTHEST` from N short of it."""
    turn = Turn(cup, 0, [0.0] * (FARTHEST // STEP) + [1.0], 0.0)
    return [1.0, *[turn.rolling(FARTHEST - goal) for goal in range(STEP, FARTHEST + 1, STEP)], 0.0]


def chance_of_banking(cup: Cup, goal: int) -> float:
    """The best chance of banking at least this much in one turn."""
    chances: list[float] = _chances_of_banking(cup)
    return chances[min(in_steps(goal), len(chances) - 1)]


def in_steps(points: int) -> int:
    """The fewest steps that make at least so many points."""
    return max((points + STEP - 1) // STEP, 0)
