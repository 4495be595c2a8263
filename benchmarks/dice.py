"""What the 500 Dice solver makes of the default rules: `python -m benchmarks.dice`."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

import cardnight
from cardnight.games.dice_500.bot.head_to_head import chance_of_roller
from cardnight.games.dice_500.bot.turns import BARRED, Turn, chance_of_banking, cup_of, for_points
from cardnight.games.dice_500.dice import STEP

TABLE = cardnight.new_game("dice-500").position
CUP = cup_of(TABLE)


def fixed_point(improve: Callable[[float], float], guess: float) -> float:
    """The figure that `improve` leaves alone, by the secant method."""
    gap = improve(guess) - guess
    step = gap
    while abs(gap) > 1e-12:
        guess += step
        gap, last_gap = improve(guess) - guess, gap
        step *= gap / (last_gap - gap)
    return guess


def chances_of_nothing() -> list[Fraction]:
    counts = range(1, CUP.count + 1)
    return [Fraction(CUP.chance_of_nothing(count)).limit_denominator(6**count) for count in counts]


def points_in_a_turn() -> float:
    return for_points(CUP, 1).rolling(0)


def chance_of_opening() -> float:
    return chance_of_banking(CUP, TABLE.scoring.opening)


def turns_to_target() -> float:
    """Playing alone, for as few as can be."""
    turns = [0.0]
    for score in range(TABLE.scoring.target - STEP, -1, -STEP):
        least = TABLE.scoring.least_to_bank(score)
        banked = [-after if step * STEP >= least else BARRED for step, after in enumerate([0.0, *turns])]
        turns.insert(0, fixed_point(partial(_turns_needed, banked), turns[0]))
    return turns[0]


def _turns_needed(banked: list[float], after_a_loss: float) -> float:
    return 1 - Turn(CUP, 0, banked, -after_a_loss).rolling(0)


def main() -> None:
    print(f"Chance that 1 to 5 dice score nothing: {', '.join(map(str, chances_of_nothing()))}")
    print(f"Most points that a turn banks on average: {points_in_a_turn():.4f}")
    print(f"Odds of opening the score with a first turn: {chance_of_opening():.6f}")
    print(f"Fewest turns to reach the target on average, alone: {turns_to_target():.4f}")
    print(f"Chance that the first of two perfect players wins: {chance_of_roller(0, 0):.6f}")


if __name__ == "__main__":
    main()
