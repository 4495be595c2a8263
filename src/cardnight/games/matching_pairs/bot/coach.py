"""Why any pair will do."""

from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import Phrase
from cardnight.games.matching_pairs.rules import MatchingPairs


def reason(view: SeatView[MatchingPairs], move: Move | None) -> Phrase:
    assert move is not None
    rank = move.card.rank
    if len(view.legal_moves) == 1:
        return Phrase("These {rank:ranks} are the only pair showing.", rank=rank)
    return Phrase(
        "These {rank:ranks} match. Which pair you cover first never changes how the game ends.", rank=rank
    )
