"""Train sb3-contrib's MaskablePPO to play 99 against `random`, and then play against it:

pip install sb3-contrib
python examples/train_ppo.py
cardnight sim 99 --bots examples/train_ppo.py:Trained,random --rotate --seed 1
cardnight play 99 --bot examples/train_ppo.py:Trained
"""

import argparse
from functools import cache
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from cardnight.envs import Agent, gymnasium_env

GAME = "ninety-nine"
MODEL = Path("ppo.zip")

torch.set_num_threads(1)  # the network is too small to gain from more


@cache
def saved_model() -> MaskablePPO:
    """A simulation makes new bots for each game, and loading takes longer than playing."""
    return MaskablePPO.load(MODEL, device="cpu")


class Trained(Agent):
    def act(self, observation):
        mask = observation["action_mask"]
        return saved_model().predict(observation, action_masks=mask, deterministic=True)[0]


def train(steps: int) -> MaskablePPO:
    tables = make_vec_env(lambda: gymnasium_env(GAME, players=2, opponents="random"), n_envs=16, seed=0)
    model = MaskablePPO(
        "MultiInputPolicy", tables, n_steps=128, batch_size=256, seed=0, device="cpu", verbose=1
    )
    return model.learn(steps, log_interval=10)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=100_000)
    train(parser.parse_args().steps).save(MODEL)
    print(f"The model is in {MODEL}.")
