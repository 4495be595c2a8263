"""Observations as NumPy arrays. `sheet` works out what is in them."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cardnight.engine.game import View
from cardnight.engine.rules.rules import Rules
from cardnight.envs.actions import Actions, Decision
from cardnight.envs.sheet import Sheet

Observation: TypeAlias = dict[str, NDArray[Any]]


class Observer:
    def __init__(self, blank: Rules) -> None:
        self.actions = Actions(blank.VERBS)
        self._sheet = Sheet(blank, self.actions)
        self.parts = self._sheet.parts
        # These two are the sheet's own memory, as NumPy sees it.
        self._numbers = np.frombuffer(self._sheet.memory, np.float32)
        self._mask = np.frombuffer(self._sheet.mask, np.int8)

    def observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-1, 1, self._numbers.shape, np.float32),
            action_mask=spaces.Box(0, 1, self._mask.shape, np.int8),
        )

    def observe(self, view: View, decision: Decision | None) -> Observation:
        """With no decision, the seat is not being asked, and no action is open."""
        self._sheet.write(view, decision)
        return {"observation": self._numbers.copy(), "action_mask": self._mask.copy()}
