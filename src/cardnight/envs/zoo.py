"""The games for several players, as PettingZoo environments in which agents act one at a time."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

from gymnasium import spaces
from pettingzoo import AECEnv, register

from cardnight.engine.cards.randomness import LARGEST_LIMIT, stream
from cardnight.engine.errors import listing, quoted
from cardnight.envs.base import RENDER_MODES, BaseEnv, rewards_of, table_arena
from cardnight.envs.episode import Arena
from cardnight.envs.observations import Observation
from cardnight.envs.versions import registered_id, version_of
from cardnight.games.catalogue import all_games


def register_tables() -> None:
    for info in all_games():
        if info.most_players > 1:
            register("aec", registered_id(info), f"{__name__}:pettingzoo_env", kwargs={"game_id": info.id})


def pettingzoo_env(
    game_id: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    max_moves: int = 10_000,
    render_mode: str | None = None,
) -> "TableEnv":
    return TableEnv(table_arena(game_id, players, options, max_moves), render_mode)


class TableEnv(BaseEnv, AECEnv):  # type: ignore[misc]
    def __init__(self, arena: Arena, render_mode: str | None) -> None:
        super().__init__(arena, render_mode)
        name = f"cardnight_{arena.info.id.replace('-', '_')}_v{version_of(arena.info)}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"seat_{seat}" for seat in range(arena.setup.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {
            agent: arena.observer.observation_space() for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self._seeds = stream("episodes", None)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._seeds = stream("episodes", seed)
        self._running = self._arena.deal(self._seeds.below(LARGEST_LIMIT) if seed is None else seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._episode.seat]

    def observe(self, agent: str) -> Observation:
        if agent not in self._seats:
            raise ValueError(f"The agents are {listing(self.possible_agents, 'and')}, not {quoted(agent)}.")
        return self._episode.observe(self._seats[agent])

    def step(self, action: SupportsIndex | None) -> None:
        episode = self._episode
        if not self.agents:
            raise RuntimeError("Every agent is done: call reset().")
        if episode.is_terminated or episode.is_truncated:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"None is for an agent that is done, and {self.agent_selection} is not.")
        episode.act(action, episode.seat)
        self.agent_selection = self.possible_agents[episode.seat]
        if episode.is_truncated:
            self.truncations = dict.fromkeys(self.agents, True)
        elif episode.is_terminated:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, rewards_of(episode.game), strict=True))
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def close(self) -> None:
        pass
