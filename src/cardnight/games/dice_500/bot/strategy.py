"""Play to win from the scores. Nothing is hidden, so there is nothing to sample."""

from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.notation.moves import Move
from cardnight.games.dice_500.bot.winning import to_win
from cardnight.games.dice_500.rules import Dice500


class PlayToWin(Strategy[Dice500]):
    def candidates(self) -> list[Move | None]:
        table, moves = self.view.position, self.view.legal_moves
        return [moves[0] if len(moves) == 1 else to_win(table).best_move(table, moves)]
