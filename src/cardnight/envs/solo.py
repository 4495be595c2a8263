"""The solitaires, as Gymnasium environments."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cardnight.engine.cards.randomness import LARGEST_LIMIT
from cardnight.engine.errors import IllegalMove
from cardnight.envs.base import RENDER_MODES, BaseEnv
from cardnight.envs.episode import Arena
from cardnight.envs.observations import Observation
from cardnight.games.catalogue import all_games


def register_solitaires() -> None:
    for info in all_games():
        if info.most_players == 1:
            gymnasium.register(
                f"cardnight/{info.id}-v0", f"{__name__}:SolitaireEnv", kwargs={"game": info.id}
            )


class SolitaireEnv(BaseEnv, gymnasium.Env[Any, SupportsIndex]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(
        self,
        game: str,
        options: Mapping[str, object] | None = None,
        max_moves: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(Arena(game, 1, options, max_moves), render_mode)
        self.observation_space = self._arena.observer.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        seed = None if seed is None else int(seed)
        super().reset(seed=seed)
        self._running = self._arena.deal(
            int(self.np_random.integers(LARGEST_LIMIT)) if seed is None else seed
        )
        return self._shown()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium lets an agent take any action, so one that is not open just uses up a move."""
        episode, was_over = self._episode, self._episode.is_terminated
        is_illegal = False
        try:
            episode.act(action)
        except IllegalMove:
            is_illegal = True
            episode.moves += 1
        observation, details = self._shown()
        reward = float(episode.is_terminated and not was_over and bool(episode.game.winners))
        details["illegal"] = is_illegal
        return observation, reward, episode.is_terminated, episode.is_truncated, details

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that libraries for masked learning look for."""
        return self._episode.observe(0)["action_mask"].astype(bool)

    def _shown(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observation = self._episode.observe(0)
        return observation, {"action_mask": observation["action_mask"].copy()}
