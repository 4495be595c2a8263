"""Environments for training agents. Importing this registers the games with PettingZoo and Gymnasium."""

from importlib.util import find_spec

if not (find_spec("gymnasium") and find_spec("pettingzoo")):
    raise ImportError(
        "cardnight.envs needs Gymnasium and PettingZoo: install Card Night with its `rl` extra."
    )

from cardnight.envs.agent import Agent
from cardnight.envs.solo import gymnasium_env, register_solitaires
from cardnight.envs.zoo import pettingzoo_env, register_tables

__all__ = ["Agent", "gymnasium_env", "pettingzoo_env"]

register_solitaires()
register_tables()
