"""What the Gymnasium and PettingZoo environments have in common."""

from typing import Any, Final

from cardnight.engine.errors import listing, quoted
from cardnight.engine.game import Game
from cardnight.envs.episode import Arena, Episode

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
