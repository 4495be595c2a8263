"""There is nothing to advise."""

from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.view import SeatView


def reason(view: SeatView[Rules], move: Move | None) -> str:
    return "War has no choices: it is all in the cards."
