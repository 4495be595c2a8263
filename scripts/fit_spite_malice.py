"""Fit the weights of Spite 'n' Malice's `evaluation.py` to games between `normal` bots, and save them.

    PYTHONPATH=build/compiled/src python -m scripts.fit_spite_malice

It is a least-squares fit of the goal cards that a seat gains on its rival in the turns that follow.
"""

import argparse
import sys
from operator import mul
from typing import Any

from cardnight.games.spite_malice.bot.evaluation import features
from cardnight.games.spite_malice.bot.policy import play_turn
from cardnight.games.spite_malice.bot.steps import standings
from cardnight.games.spite_malice.bot.weights import TUNED
from scripts.tune_weights import dealt
from scripts.weights_file import save_weights

#: Each later turn counts for this much of the one before.
FADING = 0.93


def observations(table: Any) -> list[tuple[list[float], float]]:
    """Before each turn: the features of both seats, and what the one to play went on to gain."""
    rows, played = [], []
    while not table.is_over:
        seat, piles, left = table.seat, standings(table), table.scores[table.seat]
        waiting = [-feature for feature in features(table, 1 - seat, piles)]
        rows.append([*features(table, seat, piles), *waiting, 1.0])
        play_turn(TUNED, table)
        played.append(left - table.scores[seat])
    gains = [0.0]
    for count in reversed(played):
        gains.append(count - FADING * gains[-1])
    return list(zip(rows, reversed(gains), strict=False))


def least_squares(rows: list[list[float]], targets: list[float]) -> list[float]:
    """By elimination on the normal equations, which are small enough to need no library."""
    columns = list(zip(*rows, strict=True))
    system = [[sum(map(mul, one, other)) for other in (*columns, targets)] for one in columns]
    for at, pivot in enumerate(system):
        # A little ridge, as the hand of the seat to play is nearly always full.
        pivot[at] += 1
        pivot[:] = [entry / pivot[at] for entry in pivot]
        for row in system:
            if row is not pivot:
                row[:] = [entry - row[at] * by for entry, by in zip(row, pivot, strict=True)]
    return [row[-1] for row in system]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=4000)
    deals = range(parser.parse_args().games)
    games = [observations(dealt("spite-malice", 2, {}, 3_000_000 + deal)) for deal in deals]
    seen = [observation for game in games for observation in game]
    *weights, _ = least_squares([row for row, _ in seen], [gain for _, gain in seen])
    rounded, half = [round(weight, 3) for weight in weights], len(weights) // 2
    command = " ".join(["python -m scripts.fit_spite_malice", *sys.argv[1:]])
    save_weights(
        "spite-malice", "evaluation", {"to_play": rounded[:half], "waiting": rounded[half:]}, command
    )


if __name__ == "__main__":
    main()
