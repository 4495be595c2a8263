"""Drawing a game as text, for whoever is watching the training."""

from typing import Final

from cardnight.engine.errors import listing, quoted
from cardnight.engine.game import Game

RENDER_MODES: Final = ["ansi", "human"]


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"The render mode can be {listing(RENDER_MODES)}, not {quoted(mode)}.")
    return mode


def rendered(game: Game, mode: str | None) -> str | None:
    if mode == "human":
        print(game)
    return str(game) if mode == "ansi" else None
