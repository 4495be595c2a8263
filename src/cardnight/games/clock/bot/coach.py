"""There is no choice to explain, so the coach gives the odds."""

from cardnight.engine.cards.cards import SUITS
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import Phrase
from cardnight.games.clock.rules import Clock


def reason(view: SeatView[Clock], move: Move | None) -> Phrase:
    table = view.position
    kings, cards = len(SUITS) - table.kings_turned(), table.face_down_count()
    if kings == cards:
        return Phrase("Only kings are left face down, so you cannot lose.")
    return Phrase(
        "There is never a choice. You win if a king comes last: a chance of {kings} in {cards}.",
        kings=kings,
        cards=cards,
    )
