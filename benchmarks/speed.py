"""The engine's speed in decisions per CPU-second, dealing included, with OpenSpiel beside it.

The contestants take short turns, so that a busy moment falls on both, and each figure is the median
of its turns. OpenSpiel comes with the `bench` extra.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from itertools import count, islice
from statistics import median

import pyspiel

import cardnight
from benchmarks.machine import machine, print_table
from cardnight.bots.matches import play_on

#: Plays the game with this number, and gives how many decisions the players made.
Trial = Callable[[int], int]

LONGEST_PLAYOUT = 2000
PEERS = [("crazy-eights", "crazy_eights"), ("go-fish", "go_fish")]
SEATS = 4
GAMES_COUNTED = 300
pick = random.Random(1).choice


def by_views(game_id: str, players: int) -> Trial:
    def trial(number: int) -> int:
        game, decisions = cardnight.new_game(game_id, players, seed=number), 0
        while not game.is_over:
            game.play(pick(game.view(game.turn[0]).legal_moves))
            decisions += 1
        return decisions

    return trial


def by_playout(game_id: str, players: int | None = None) -> Trial:
    return lambda number: (
        cardnight.new_game(game_id, players, seed=number).playout(number, LONGEST_PLAYOUT).moves
    )


def peer_by_observations(game: pyspiel.Game) -> Trial:
    """Chance is played from `legal_actions`, which is quicker than asking for its probabilities."""

    def trial(number: int) -> int:
        state, decisions = game.new_initial_state(), 0
        while (player := state.current_player()) != terminal:
            if player >= 0:
                state.observation_tensor(player)
                decisions += 1
            state.apply_action(pick(state.legal_actions()))
        return decisions

    terminal = int(pyspiel.PlayerId.TERMINAL)
    return trial


def peer_in_cpp(game: pyspiel.Game) -> Trial:
    """Reading a game's history would slow it, so its usual number of decisions is counted beforehand."""
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def played(number: int) -> pyspiel.State:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, number)
        return state

    histories = [played(number).full_history() for number in range(GAMES_COUNTED)]
    usual = sum(step.player >= 0 for history in histories for step in history) / GAMES_COUNTED
    return lambda number: played(number) and usual


def rates(trials: list[Trial], turns: int, seconds: float) -> list[float]:
    numbers = count()
    measured = [[_rate(trial, numbers, seconds) for trial in trials] for _ in range(turns)]
    return [median(column) for column in zip(*measured, strict=True)]


def _rate(trial: Trial, numbers: count, seconds: float) -> float:
    began, done = time.process_time(), 0
    while (taken := time.process_time() - began) < seconds:
        for number in islice(numbers, 5):
            done += trial(number)
    return done / taken


def side_by_side(turns: int, seconds: float) -> list[list[str]]:
    races = []
    for game_id, name in PEERS:
        peer, label = pyspiel.load_game(name, {"players": SEATS}), f"{game_id}, {SEATS} seats"
        races += [
            (label, "`view`, `legal_moves` and `play`", by_views(game_id, SEATS), peer_by_observations(peer)),
            (label, "`playout`", by_playout(game_id, SEATS), peer_in_cpp(peer)),
        ]
    gin = peer_in_cpp(pyspiel.load_game("gin_rummy"))
    races += [
        (f"{game_id}, against `gin_rummy`", "`playout`", by_playout(game_id), gin)
        for game_id in ("canasta", "rummy-500")
    ]
    rows = [["Game", "Through", "Card Night", "OpenSpiel", "Ratio"]]
    for label, how, *trials in races:
        ours, theirs = rates(trials, turns, seconds)
        rows.append([label, how, _rounded(ours), _rounded(theirs), f"{ours / theirs:.2f}×"])
    return rows


def every_game(turns: int, seconds: float) -> list[list[str]]:
    rows = [["Game", "Playout decisions a second", "Clone, µs", "Clone late in a game, µs", "Sample, µs"]]
    for info in sorted(cardnight.games(), key=lambda info: info.id):
        early, late = _after(info.id, 4), _after(info.id, 5000)
        calls = [lambda _, game=game: game.clone() for game in (early, late)] + [early.view(0).sample]
        trials = [by_playout(info.id), *[partial(_twenty_times, call) for call in calls]]
        playouts, *others = rates(trials, turns, seconds / 4)
        rows.append([info.id, _rounded(playouts), *[f"{1e6 / rate:.1f}" for rate in others]])
    return rows


def _after(game_id: str, moves: int) -> cardnight.Game:
    game = cardnight.new_game(game_id, seed=1)
    for _ in islice(play_on(game, [cardnight.bot("random", 1)] * game.players, 1), moves):
        pass
    return game


def _twenty_times(call: Callable[[int], object], number: int) -> int:
    for _ in range(20):
        call(number)
    return 20


def _rounded(rate: float) -> str:
    return f"{float(f'{rate:.3g}'):,.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each turn")
    parser.add_argument("--peers-only", action="store_true")
    given = parser.parse_args()
    print(machine(), end="\n\n")
    print_table(side_by_side(given.turns, given.seconds))
    if not given.peers_only:
        print_table(every_game(given.turns, given.seconds))


if __name__ == "__main__":
    main()
