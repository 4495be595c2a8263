"""There is nothing to advise."""

from cardnight.engine.notation.moves import Move
from cardnight.engine.view import View


def reason(view: View, move: Move | None) -> str:
    return "War has no choices: it is all in the cards."
