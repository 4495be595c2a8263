"""Clock for the solver."""

from cardnight.engine.ai.solver import Foregone
from cardnight.engine.cards.cards import RANKS


class ClockPuzzle(Foregone):
    def exact_odds(self) -> float:
        """The cards come up in an order as random as the deck's, and the last must be a king."""
        return 1 / len(RANKS)
