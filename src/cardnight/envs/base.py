"""What the Gymnasium and PettingZoo environments have in common."""

from collections.abc import Mapping
from typing import Any, Final

from cardnight.engine.errors import listing, quoted
from cardnight.engine.game import Game
from cardnight.envs.episode import Arena, Episode
from cardnight.envs.versions import registered_id

RENDER_MODES: Final = ["ansi", "human"]


class BaseEnv:
    def __init__(self, arena: Arena, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"The render mode can be {listing(RENDER_MODES)}, not {quoted(render_mode)}.")
        self.render_mode = render_mode
        self.action_names = arena.observer.actions.names
        self.observation_parts = arena.observer.parts
        self._arena = arena
        self._running: Episode | None = None

    @property
    def game(self) -> Game:
        """The true game, for a record, a bot's view or the solver. An agent must not be shown it."""
        return self._episode.game

    def render(self) -> Any:
        """The game as text, for whoever is watching the training."""
        game = self.game
        if self.render_mode == "human":
            print(game)
        return str(game) if self.render_mode == "ansi" else None

    @property
    def _episode(self) -> Episode:
        if self._running is None:
            raise RuntimeError("Call reset() first.")
        return self._running


def table_arena(
    game_id: str, players: int | None, options: Mapping[str, object] | None, max_moves: int
) -> Arena:
    arena = Arena(game_id, players, options, max_moves)
    if arena.setup.players == 1:
        raise ValueError(f"{arena.info.name} is for one: use gymnasium.make('{registered_id(arena.info)}').")
    return arena


def rewards_of(game: Game) -> list[float]:
    if len(game.winners) in (0, game.players):
        return [0.0] * game.players
    return [1.0 if seat in game.winners else -1.0 for seat in range(game.players)]
