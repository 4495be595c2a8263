"""The honest player: `normal`'s plans, checked further down the talon and against a guess too."""

from typing import Final

from cardnight.engine.ai.solitaire_bot import HonestPlayer
from cardnight.engine.notation.moves import Move
from cardnight.games.four_piles.bot.policy import Planner
from cardnight.games.four_piles.rules import FourPiles

CAREFUL: Final = Planner(ease=2, guesses=1)


class FourPilesPlayer(HonestPlayer[FourPiles]):
    def choose(self, table: FourPiles, moves: list[Move]) -> Move:
        return CAREFUL.move(table, moves)
