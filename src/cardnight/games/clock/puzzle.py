"""Clock for the solver."""

from cardnight.engine.cards import RANKS
from cardnight.engine.puzzles import Foregone


class ClockPuzzle(Foregone):
    def exact_odds(self) -> float:
        """The cards come up in an order as random as the deck's, and the last must be a king."""
        return 1 / len(RANKS)
