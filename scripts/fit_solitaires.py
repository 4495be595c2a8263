"""Learn the weights by which an honest player judges a position, and write them beside its game.

    PYTHONPATH=build/compiled/src python -m scripts.fit_solitaires face-cards pairs

The player plays itself from no knowledge. After each game, each position's worth is moved towards that of
those which followed (temporal-difference learning). At first a near miss earns part of a win.
"""

import argparse
import sys
from collections.abc import Callable
from importlib import import_module
from math import exp, sqrt
from typing import Any, NamedTuple

import cardnight
from cardnight.engine.ai.features import UNITS_PER_LOG_ODDS, Features, worth
from scripts.weights_file import save_weights

#: The share of each position's error that is passed back to the one before it: the lambda of TD(lambda).
CARRY = 0.7
FIRST_STEP = 0.12
#: The part of the games after which only a win counts.
WEANING = 0.3
REPORTS = 10


class Course(NamedTuple):
    #: The option whose choices have weights of their own.
    option: str
    games: int
    #: How far a finished game is from a win.
    shortfall: Callable[[Any], float]


COURSES = {
    "four-aces": Course("move", 100_000, lambda table: (48 - len(table.discards)) / 3),
    "face-cards": Course(
        "sets", 50_000, lambda table: sum(card.rank > 10 for card in table.stock.cards) / 2 + 1
    ),
    "add-to-15": Course("quartets", 200_000, lambda table: len(table.stock) / 4 + 1),
}


def fitted(game_id: str, choice: str, games: int) -> list[float]:
    course, package = COURSES[game_id], f"cardnight.games.{game_id.replace('-', '_')}"
    best_move, size = (
        import_module(f"{package}.bot.policy").best_move,
        import_module(f"{package}.bot.features").FEATURES.size,
    )
    weights, squares = [0.0] * size, [1.0] * size
    first = cardnight.new_game(game_id, options={course.option: choice}, seed="fitting").position
    wins = 0
    for number in range(1, games + 1):
        table = first.unwatched()  # a fresh one each time, or its events would pile up
        table.chance, table.is_over = first.chance, False
        table.start()
        positions = []
        while not table.is_over:
            move, features = best_move(table, weights)
            positions += [features] if features else []
            table.apply(0, move)
        consolation = 0.5 * max(1 - number / games / WEANING, 0)
        reward = 1.0 if table.winners else consolation ** course.shortfall(table)
        learn(weights, squares, positions, reward, FIRST_STEP * min(2.1 - 2 * number / games, 1))
        wins += bool(table.winners)
        if number % (games // REPORTS) == 0:
            print(f"{number} games: {wins * REPORTS / games:.1%} of the latest won", flush=True)
            wins = 0
    return weights


def learn(
    weights: list[float], squares: list[float], positions: list[Features], target: float, step: float
) -> None:
    """Each weight's steps shrink with the errors that it has met, so that rare features learn too."""
    for features in reversed(positions):
        chance = 1 / (1 + exp(-worth(features, weights)))
        error = target - chance
        square, push = error * error, step * error
        for place in features:
            squares[place] += square
            weights[place] += push / sqrt(squares[place])
        target = chance + CARRY * error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("choice", help="of the option that the weights are for")
    parser.add_argument("--games", type=int)
    given = parser.parse_args()
    weights = fitted(given.game, given.choice, given.games or COURSES[given.game].games)
    whole_numbers = [round(weight * UNITS_PER_LOG_ODDS) for weight in weights]
    command = " ".join(["python -m scripts.fit_solitaires", *sys.argv[1:]])
    save_weights(given.game, given.choice, whole_numbers, command)


if __name__ == "__main__":
    main()
