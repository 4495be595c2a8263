"""Fit the weights in Spite 'n' Malice's `evaluation.py` to games between `normal` bots, and print them.

    PYTHONPATH=build/compiled/src python -m scripts.fit_spite_malice

It is a least-squares fit of the goal cards that a seat gains on its rival in the turns that follow.
"""

import argparse
from operator import mul
from typing import Any

from cardnight.games.spite_malice.bot.evaluation import features
from cardnight.games.spite_malice.bot.policy import play_turn
from cardnight.games.spite_malice.bot.steps import standings
from cardnight.games.spite_malice.bot.weights import TUNED
from scripts.tune_weights import dealt

GAMES = 4000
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
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter).parse_args()
    games = [observations(dealt("spite-malice", 2, {}, 3_000_000 + deal)) for deal in range(GAMES)]
    seen = [observation for game in games for observation in game]
    *weights, _ = least_squares([row for row, _ in seen], [gain for _, gain in seen])
    rounded, half = [round(weight, 3) for weight in weights], len(weights) // 2
    print(f"_TO_PLAY: Final = {rounded[:half]}\n_WAITING: Final = {rounded[half:]}")


if __name__ == "__main__":
    main()
