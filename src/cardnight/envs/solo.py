"""Gymnasium environments, which have one agent: the solitaires, and one seat at a table of bots."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cardnight.api import bot
from cardnight.bots.levels import Bot
from cardnight.bots.turns import checked_choice
from cardnight.engine.cards.randomness import LARGEST_LIMIT, stream
from cardnight.engine.errors import IllegalMove
from cardnight.envs.base import RENDER_MODES, BaseEnv, rewards_of, table_arena
from cardnight.envs.episode import Arena
from cardnight.envs.observations import Observation
from cardnight.envs.versions import registered_id
from cardnight.games.catalogue import all_games


def register_solitaires() -> None:
    for info in all_games():
        if info.most_players == 1:
            gymnasium.register(registered_id(info), f"{__name__}:SolitaireEnv", kwargs={"game": info.id})


def gymnasium_env(
    game_id: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    max_moves: int = 10_000,
    render_mode: str | None = None,
    *,
    opponents: str = "random",
) -> "SeatEnv":
    """A game for several, as one seat meets it. `opponents` is a level, or the import path of a bot."""
    return SeatEnv(table_arena(game_id, players, options, max_moves), render_mode, opponents)


class _OneAgentEnv(BaseEnv, gymnasium.Env[Any, SupportsIndex]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(self, arena: Arena, render_mode: str | None) -> None:
        super().__init__(arena, render_mode)
        self.observation_space = arena.observer.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        #: Where the agent sits in this episode.
        self.seat = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        seed = None if seed is None else int(seed)
        super().reset(seed=seed)
        self._deal(int(self.np_random.integers(LARGEST_LIMIT)) if seed is None else seed)
        return self._shown()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium lets an agent take any action, so one that is not open just uses up a move."""
        episode, was_over = self._episode, self._episode.is_terminated
        is_illegal = False
        try:
            episode.act(action, self.seat)
        except IllegalMove:
            is_illegal = True
            episode.moves += 1
        self._let_others_play()
        observation, details = self._shown()
        reward = self._reward() if episode.is_terminated and not was_over else 0.0
        details["illegal"] = is_illegal
        return observation, reward, episode.is_terminated, episode.is_truncated, details

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that libraries for masked learning look for."""
        return self._episode.observe(self.seat)["action_mask"].astype(bool)

    def _deal(self, seed: int) -> None:
        self._running = self._arena.deal(seed)

    def _let_others_play(self) -> None:
        pass

    def _reward(self) -> float:
        raise NotImplementedError

    def _shown(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observation = self._episode.observe(self.seat)
        return observation, {"action_mask": observation["action_mask"].copy()}


class SolitaireEnv(_OneAgentEnv):
    def __init__(
        self,
        game: str,
        options: Mapping[str, object] | None = None,
        max_moves: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(Arena(game, 1, options, max_moves), render_mode)

    def _reward(self) -> float:
        return float(bool(self.game.winners))


class SeatEnv(_OneAgentEnv):
    def __init__(self, arena: Arena, render_mode: str | None, opponents: str) -> None:
        super().__init__(arena, render_mode)
        bot(opponents)  # so that a mistake is named here, and not in the midst of training
        self._opponents = opponents
        self._bots: dict[int, Bot] = {}

    def _deal(self, seed: int) -> None:
        super()._deal(seed)
        seats = range(self._arena.setup.players)
        self.seat = stream("seat", seed).below(len(seats))
        self._bots = {seat: bot(self._opponents, f"{seed}:{seat}") for seat in seats if seat != self.seat}
        self._let_others_play()
        if self._episode.is_terminated or self._episode.is_truncated:
            # Gymnasium has no way for `reset` to say that an episode is over.
            self._episode.ask_once(self.seat)

    def _let_others_play(self) -> None:
        episode = self._episode
        while episode.seat != self.seat and not (episode.is_terminated or episode.is_truncated):
            episode.answer(checked_choice(self._bots[episode.seat], episode.game.view(episode.seat)))

    def _reward(self) -> float:
        return rewards_of(self.game)[self.seat]
