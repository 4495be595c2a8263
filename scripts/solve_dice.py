"""Solve 500 Dice for two players and the default rules, and write the chances that `strong` plays by.

    python -m scripts.solve_dice

Scores only rise, so the pairs are solved from the highest down. A turn that scores nothing hands the
same pair to the other player, which makes each pair's two chances one equation in one unknown.
"""

import argparse
from itertools import product
from pathlib import Path

import cardnight
from benchmarks.dice import fixed_point
from cardnight.games.dice_500.bot.head_to_head import CERTAIN, ENTRY, FILE, PLACES, place
from cardnight.games.dice_500.bot.winning import turn_given
from cardnight.games.dice_500.dice import STEP
from cardnight.games.dice_500.scoring import first_leader

FOLDER = Path(__file__).parent.parent / "src" / "cardnight" / "games" / "dice_500" / "bot"
#: Points over a whole number of steps: level or not, and with or without a seat that can be on nothing.
SPARE_POINTS = ((0, 0), (1, 1), (1, 0), (2, 1))


class Solution:
    def __init__(self) -> None:
        self.table = cardnight.new_game("dice-500", 2).position
        self.chances: dict[int, float] = {}

    def solve(self, first: int, second: int, guess: float) -> float:
        def improve(chance: float) -> float:
            self.chances[place(first, second)] = chance
            self.chances[place(second, first)] = self._after_best_turn(second, first)
            return self._after_best_turn(first, second)

        if place(first, second) not in self.chances:
            fixed_point(improve, guess)
        return self.chances[place(first, second)]

    def _after_best_turn(self, roller: int, waiter: int) -> float:
        self.table.scores = [roller, waiter]
        self.table.leader = first_leader(self.table.scores)
        return turn_given(self.table, lambda score: 1 - self.chances[place(waiter, score)]).rolling(0)


def main() -> None:
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter).parse_args()
    solution, chance = Solution(), 0.5
    scores = range(solution.table.scoring.target - STEP, -1, -STEP)
    for (spare, other_spare), first, second in product(SPARE_POINTS, scores, scores):
        chance = solution.solve(first + spare, second + other_spare, chance)
    parts = [round(solution.chances.get(at, 0) * CERTAIN) for at in range(PLACES)]
    (FOLDER / FILE).write_bytes(b"".join(map(ENTRY.pack, parts)))


if __name__ == "__main__":
    main()
