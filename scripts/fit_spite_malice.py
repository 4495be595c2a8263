"""Fit what `strong` knows in Spite 'n' Malice to games of `normal`, one part at a time, and save it.

    PYTHONPATH=build/compiled/src python -m scripts.fit_spite_malice evaluation

- `evaluation`: the goal cards that a seat gains on its rival in the turns that follow, by least squares on
  temporal differences.
- `odds`: what a lead by that evaluation does to the odds of winning. Fit it once the copy has the evaluation.
- `likelihoods`: which cards a seat keeps in its hand, by the habits that it has shown.
"""

import argparse
import sys
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

import cardnight
from benchmarks.league.spite_malice import STYLES
from benchmarks.league.style import Following
from cardnight.bots.matches import play_on
from cardnight.engine.cards.randomness import stream
from cardnight.games.spite_malice import GAME
from cardnight.games.spite_malice.bot import beginner
from cardnight.games.spite_malice.bot.evaluation import length_to_run, prospects
from cardnight.games.spite_malice.bot.features import features
from cardnight.games.spite_malice.bot.habits import KEEPING_RATES, WILD_RATES, Habits
from cardnight.games.spite_malice.bot.opponent_model import KINDS, LastTurn, SpiteOpponent
from cardnight.games.spite_malice.bot.policy import choose, play_turn
from cardnight.games.spite_malice.bot.steps import standings
from cardnight.games.spite_malice.bot.weights import TUNED
from scripts.weights_file import save_weights

RULES = {"limited wilds": {}, "free wilds": GAME.preset("classic")}
_FIRST_DEAL = 3_000_000
#: Each later turn counts for this much of the one before.
_FADING = 0.95
#: How far a position is judged by what came of it, and not by the next position.
_TRACE = 0.7
#: With fewer goal cards than this, a turn may be cut short by the end of the game.
_NEAR_THE_END = 4
#: Keeps the weights of features that hardly vary near 0.
_RIDGE = 20.0
#: Keeps a kind that is seldom seen under one explanation near its likelihood under all of them.
_LIKE_THE_REST = 20


def turns(players: int, options: Mapping[str, object], deal: int) -> Iterator[Any]:
    """A game's table before each turn, and then at its end."""
    table: Any = cardnight.new_game(GAME.id, players, options, _FIRST_DEAL + deal).position
    table.journal.is_watched = False
    yield table
    while not table.is_over:
        play_turn(TUNED, table)
        yield table


def fit_evaluation(options: Mapping[str, object], games: int) -> dict[str, list[float]]:
    system: Any = 0.0
    targets: Any = 0.0
    for deal in range(games):
        rows, leads = [], []
        for table in turns(2, options, deal):
            if table.is_over:
                break
            seat, piles = table.seat, standings(table)
            rows.append([*features(table, seat, piles), *features(table, 1 - seat, piles), 1.0])
            leads.append(table.scores[1 - seat] - table.scores[seat])
            if min(table.scores) < _NEAR_THE_END:
                break
        seen, ages = np.array(rows), np.subtract.outer(*[np.arange(len(rows) - 1)] * 2)
        # The seats take turns, so what is good for one position is bad for the next.
        traces = np.tril((-_FADING * _TRACE) ** abs(ages)) @ seen[:-1]
        system += traces.T @ (seen[:-1] + _FADING * seen[1:])
        targets -= traces.T @ np.add(leads[1:], leads[:-1])
    *weights, turn = np.linalg.solve(system + _RIDGE * np.eye(len(system)), targets).round(4).tolist()
    half = len(weights) // 2
    return {"to_play": weights[:half], "waiting": [-weight for weight in weights[half:]], "turn": [turn]}


def fit_odds(players: int, games: int) -> float:
    """The factor under which the games' winners were likeliest."""
    rows, winners = [], []
    for deal in range(games):
        for table in turns(players, list(RULES.values())[deal % 2], deal):
            if not table.is_over:
                rows.append(np.array(prospects(table)) / length_to_run(table))
        if not table.winners:
            del rows[len(winners) :]
        winners += table.winners * (len(rows) - len(winners))
    leads = np.array(rows) - np.array(rows)[np.arange(len(rows)), winners, None]
    return min(
        (step / 50 for step in range(10, 150)), key=lambda odds: np.log(np.exp(odds * leads).sum(1)).sum()
    )


def fit_likelihoods(games: int) -> list[list[list[int]]]:
    """For each explanation that a seat's play suggests, and each kind of card, how often it was kept, per
    hundred times that it was in the stock instead."""
    dice = stream("likelihoods", 0)
    kept, unkept = np.zeros((2, len(KEEPING_RATES), len(WILD_RATES), KINDS))
    for table in tables_between_turns(games):
        if table.stock.cards and (turn := LastTurn(table, 1 - table.seat)).thrown:
            habits = Habits(table, turn.seat)
            for card in table.hands[turn.seat].cards:
                ways = habits.explanation(dice)
                kind, other = SpiteOpponent(table, turn, 0, ways).kinds(card, dice.choice(table.stock.cards))
                kept[ways][kind] += 1
                unkept[ways][other] += 1
    usual = (kept.sum((0, 1)) + 1) / (unkept.sum((0, 1)) + 1)
    ratios = (kept + _LIKE_THE_REST * usual) / (unkept + _LIKE_THE_REST)
    return np.maximum(100 * ratios, 1).round().astype(int).tolist()


def tables_between_turns(games: int) -> Iterator[Any]:
    """Each seat is played by `normal`, `easy` or one of the league's styles."""
    dice = stream("rivals", 0)
    for deal in range(games):
        game = cardnight.new_game(GAME.id, 2, list(RULES.values())[deal % 4 == 0], _FIRST_DEAL + deal)
        policies = [choose, choose, beginner.choose, *[dice.choice(style.rivals()).play for style in STYLES]]
        bots, seat = [Following(dice.choice(policies), deal) for _ in range(2)], 0
        for _ in play_on(game, bots, deal):
            if seat != game.position.seat:
                seat = game.position.seat
                yield game.position


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=("evaluation", "odds", "likelihoods"))
    parser.add_argument("--games", type=int, default=1000)
    given = parser.parse_args()
    fitted: dict[str, object]
    if given.part == "evaluation":
        fitted = {name: fit_evaluation(options, given.games) for name, options in RULES.items()}
    elif given.part == "odds":
        fitted = {"odds": {"fewest": fit_odds(2, given.games), "most": fit_odds(6, given.games // 3)}}
    else:
        fitted = {"likelihoods": fit_likelihoods(given.games)}
    for name, weights in fitted.items():
        save_weights(GAME.id, name, weights, " ".join(["python -m scripts.fit_spite_malice", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
