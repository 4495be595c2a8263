"""PettingZoo steps per CPU-second, observations and resets included, beside OpenSpiel's `rl_environment`.

Each side reads the acting seat's observation and takes a random open action. One of our moves can take
several steps, so moves are counted too. OpenSpiel comes with the `bench` extra.
"""

import argparse

from open_spiel.python import rl_environment

from benchmarks.machine import machine, print_table
from benchmarks.speed import PEERS, SEATS, Trial, pick, rates
from cardnight.envs import pettingzoo_env


class Ours:
    def __init__(self, game_id: str) -> None:
        self._env = pettingzoo_env(game_id, SEATS)
        self.steps = self.moves = 0

    def __call__(self, number: int) -> int:
        """The steps by which finished agents leave are paid for, but not counted."""
        env, steps = self._env, 0
        env.reset(seed=number)
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(pick(observation["action_mask"].nonzero()[0]))
                steps += 1
        self.steps += steps
        self.moves += env.game.view().version
        return steps


def peer(name: str) -> Trial:
    env = rl_environment.Environment(
        name, observation_type=rl_environment.ObservationType.OBSERVATION, players=SEATS
    )

    def trial(number: int) -> int:
        step, steps = env.reset(), 0
        while not step.last():
            seen = step.observations
            step = env.step([pick(seen["legal_actions"][seen["current_player"]])])
            steps += 1
        return steps

    return trial


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each turn")
    given = parser.parse_args()
    print(machine(), end="\n\n")
    rows = [["Game", "Card Night", "OpenSpiel", "Ratio", "Steps for each move", "Ratio by moves"]]
    for game_id, name in PEERS:
        trial = Ours(game_id)
        ours, theirs = rates([trial, peer(name)], given.turns, given.seconds)
        steps = trial.steps / trial.moves
        figures = [f"{round(rate, -2):,.0f}" for rate in (ours, theirs)]
        ratios = [f"{ours / theirs:.2f}×", f"{steps:.2f}", f"{ours / theirs / steps:.2f}×"]
        rows.append([f"{game_id}, {SEATS} seats", *figures, *ratios])
    print_table(rows)


if __name__ == "__main__":
    main()
