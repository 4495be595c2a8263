"""There is no choice to explain, so the coach gives the odds."""

from cardnight.engine.cards.cards import SUITS
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.view import SeatView
from cardnight.games.clock.rules import Clock


def reason(view: SeatView[Rules], move: Move | None) -> str:
    table = view.position
    assert isinstance(table, Clock)
    kings, cards = len(SUITS) - table.kings_turned(), table.face_down_count()
    if kings == cards:
        return "Only kings are left face down, so you cannot lose."
    return f"There is never a choice. You win if a king comes last: a chance of {kings} in {cards}."
