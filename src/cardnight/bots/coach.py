"""Hints: the `strong` bot's move, and the game's reason for it."""

from typing import Final, NamedTuple

from cardnight.bots.budget import Budget
from cardnight.bots.levels import bot_at
from cardnight.engine.moves import Move
from cardnight.engine.view import View

_ONLY_MOVE: Final = "It is your only move."
_BY_SEARCH: Final = "Nothing else did clearly better when the unseen cards were dealt out many ways."


class Advice(NamedTuple):
    #: None is to let a chance out of turn go.
    move: Move | None
    #: A phrase, for a `Voice` to word.
    reason: str


def advice(view: View, budget: Budget | None = None) -> Advice:
    """The same view always gets the same advice, unless the budget is in seconds."""
    moves = view.legal_moves
    if not moves:
        raise ValueError("The game is over." if view.is_over else "You have no move to make just now.")
    move = bot_at("strong", "hint", budget).choose(view)
    if view.info.coach is not None:
        return Advice(move, view.info.coach(view, move))
    return Advice(move, _ONLY_MOVE if len(moves) == 1 and view.seat in view.turn else _BY_SEARCH)
