"""Why any pair will do."""

from cardnight.engine.cards.cards import RANK_PLURALS
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.view import SeatView


def reason(view: SeatView[Rules], move: Move | None) -> str:
    assert move is not None
    ranks = RANK_PLURALS[move.card.rank]
    if len(view.legal_moves) == 1:
        return f"These {ranks} are the only pair showing."
    return f"These {ranks} match. Which pair you cover first never changes how the game ends."
