"""Family card and dice games, played by their house rules.

The names in `__all__` are the whole public surface; docs/library.md describes them.
"""

from cardnight.api import (
    bot,
    from_record,
    games,
    move_values,
    new_game,
    review,
    simulate,
    solve,
    view_from_dict,
)
from cardnight.engine.errors import AmbiguousMove, IllegalMove, UnreadableMove
from cardnight.engine.game import Game, View
from cardnight.engine.notation.moves import Move

__all__ = [
    "AmbiguousMove",
    "Game",
    "IllegalMove",
    "Move",
    "UnreadableMove",
    "View",
    "bot",
    "from_record",
    "games",
    "move_values",
    "new_game",
    "review",
    "simulate",
    "solve",
    "view_from_dict",
]
