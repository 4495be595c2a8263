"""Learn the weights by which an honest player judges a position, and write them beside its game.

    PYTHONPATH=build/compiled/src python scripts/fit_solitaires.py face-cards pairs

The player plays itself from no knowledge. After each game, each position's worth is moved towards that of
those which followed (temporal-difference learning). At first a near miss earns part of a win.
"""

import argparse
import runpy
import textwrap
from collections.abc import Callable
from importlib import import_module
from math import exp, sqrt
from pathlib import Path
from typing import Any, NamedTuple

import cardnight
from cardnight.engine.ai.features import UNITS_PER_LOG_ODDS, Traits, worth

GAMES = Path(__file__).parent.parent / "src" / "cardnight" / "games"
#: How far back a surprise is passed at each position.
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
    appraised, size = (
        import_module(f"{package}.bot.policy").appraised,
        import_module(f"{package}.bot.features").SCHEME.size,
    )
    weights, squares = [0.0] * size, [1.0] * size
    table = cardnight.new_game(game_id, options={course.option: choice}, seed="fitting").position
    table.journal.is_watched = False
    wins = 0
    for number in range(1, games + 1):
        table.is_over, table.winners = False, []
        table.start()
        positions = []
        while not table.is_over:
            move, traits = appraised(table, weights)
            positions += [traits] if traits else []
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
    weights: list[float], squares: list[float], positions: list[Traits], target: float, step: float
) -> None:
    """Each weight's steps shrink with the errors that it has met, so that rare traits learn too."""
    for traits in reversed(positions):
        chance = 1 / (1 + exp(-worth(traits, weights)))
        error = target - chance
        square, push = error * error, step * error
        for place in traits:
            squares[place] += square
            weights[place] += push / sqrt(squares[place])
        target = chance + CARRY * error


def write(game_id: str, choice: str, weights: list[float]) -> None:
    file = GAMES / game_id.replace("-", "_") / "bot" / "weights.py"
    texts = runpy.run_path(str(file))["WEIGHTS"]
    texts[choice] = " ".join(str(round(weight * UNITS_PER_LOG_ODDS)) for weight in weights)
    entries = [
        f'    "{name}": """\n{textwrap.fill(text.strip(), 110)}\n""",\n' for name, text in texts.items()
    ]
    heading = f'"""Written by scripts/fit_solitaires.py, for the `{COURSES[game_id].option}` option."""'
    file.write_text(f"{heading}\n\nWEIGHTS = {{\n{''.join(entries)}}}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("choice", help="of the option that the weights are for")
    parser.add_argument("--games", type=int)
    given = parser.parse_args()
    write(
        given.game, given.choice, fitted(given.game, given.choice, given.games or COURSES[given.game].games)
    )


if __name__ == "__main__":
    main()
