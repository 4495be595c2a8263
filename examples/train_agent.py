"""Train an agent for 99 by policy gradient, with nothing but NumPy, and then play against it:

python examples/train_agent.py
cardnight sim 99 --bots examples/train_agent.py:Trained,random --rotate
cardnight play 99 --bot examples/train_agent.py:Trained
"""

import argparse
from pathlib import Path

import numpy as np

from cardnight.envs import Agent, pettingzoo_env

GAME = "ninety-nine"
WEIGHTS = Path("agent.npy")
GAMES_A_STEP = 16
LEARNING_RATE = 0.02


class Trained(Agent):
    """A linear score for each action. It takes the best of those that are open."""

    def __init__(self, weights: np.ndarray | None = None) -> None:
        self.weights = np.load(WEIGHTS) if weights is None else weights

    def chances(self, observation: dict[str, np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
        actions = np.flatnonzero(observation["action_mask"])
        scores = self.weights[actions] @ observation["observation"]
        odds = np.exp(scores - scores.max())
        return actions, odds / odds.sum()

    def act(self, observation: dict[str, np.ndarray]) -> int:
        actions, chances = self.chances(observation)
        return int(actions[chances.argmax()])


def add_gradient(env, agent: Trained, gradient: np.ndarray, random: np.random.Generator) -> None:
    """Play a game against itself, and lean towards what the winner did and away from what the loser did."""
    choices: dict[str, list] = {name: [] for name in env.agents}
    for name in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            for actions, surprise, seen in choices[name]:
                gradient[actions] += reward * np.outer(surprise, seen)
            env.step(None)
            continue
        actions, chances = agent.chances(observation)
        action = actions[min(chances.cumsum().searchsorted(random.random()), len(actions) - 1)]
        if len(actions) > 1:
            choices[name].append((actions, (actions == action) - chances, observation["observation"]))
        env.step(action)


def train(games: int) -> np.ndarray:
    env, random = pettingzoo_env(GAME, players=2), np.random.default_rng(0)
    inputs = env.observation_space("seat_0")["observation"].shape[0]
    agent = Trained(np.zeros((env.action_space("seat_0").n, inputs), np.float32))
    gradient, squares = np.zeros_like(agent.weights), np.zeros_like(agent.weights)
    for game in range(1, games + 1):
        env.reset(seed=game)
        add_gradient(env, agent, gradient, random)
        if game % GAMES_A_STEP == 0:
            squares += gradient**2  # Adagrad
            agent.weights += LEARNING_RATE * gradient / (np.sqrt(squares) + 1e-3)
            gradient[:] = 0
            print(f"\r{game} of {games} games", end="", flush=True)
    return agent.weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=4000)
    np.save(WEIGHTS, train(parser.parse_args().games))
    print(f"\nThe weights are in {WEIGHTS}.")
