"""There is nothing to advise."""

from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import Phrase


def reason(view: SeatView[Rules], move: Move | None) -> Phrase:
    return Phrase("War has no choices: it is all in the cards.")
