"""Play to win from the scores. Nothing is hidden, so there is nothing to sample."""

from typing import cast

from cardnight.engine.moves import Move
from cardnight.engine.strategy import Strategy
from cardnight.games.dice_500.rules import Dice500
from cardnight.games.dice_500.winning import to_win


class PlayToWin(Strategy):
    def candidates(self) -> list[Move | None]:
        table, moves = cast(Dice500, self.view.table), self.view.legal_moves
        return [moves[0] if len(moves) == 1 else to_win(table).best_move(table, moves)]
