"""Environments for training agents. Importing this registers the solitaires with Gymnasium."""

from importlib.util import find_spec

if not (find_spec("gymnasium") and find_spec("pettingzoo")):
    raise ImportError(
        "cardnight.envs needs Gymnasium and PettingZoo: install Card Night with its `rl` extra."
    )

from cardnight.envs.agent import Agent
from cardnight.envs.solo import register_solitaires
from cardnight.envs.zoo import pettingzoo_env

__all__ = ["Agent", "pettingzoo_env"]

register_solitaires()
