"""Hints: the `strong` bot's move, and the game's reason for it."""

from typing import Final, NamedTuple

from cardnight.bots.budget import Budget
from cardnight.bots.levels import bot_at
from cardnight.bots.turns import last_step
from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.engine.words.phrases import Phrase, Words

_ONLY_MOVE: Final = Phrase("It is your only move.")
_BY_SEARCH: Final = Phrase("Nothing else did clearly better when the unseen cards were dealt out many ways.")


class Hint(NamedTuple):
    #: To be played as one batch. With none, let a chance out of turn go.
    moves: list[Move]
    reason: Words


def hint(view: View, budget: Budget | None = None) -> Hint:
    """The same view always gets the same hint, unless the budget is in seconds."""
    if not view.legal_moves:
        raise ValueError(
            Phrase("The game is over.") if view.is_over else Phrase("You have no move to make just now.")
        )
    moves, before_last = last_step(bot_at("strong", "hint", budget), view)
    return Hint(moves, _reason(before_last, moves[-1] if moves else None))


def _reason(view: View, move: Move | None) -> Words:
    if view.info.coach is not None:
        return view.info.coach(view, move)
    return _ONLY_MOVE if len(view.legal_moves) == 1 and view.seat in view.turn else _BY_SEARCH
