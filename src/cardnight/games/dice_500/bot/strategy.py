"""Play to win from the scores. Nothing is hidden, so there is nothing to sample."""

from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.notation.moves import Move
from cardnight.games.dice_500.bot.winning import to_win
from cardnight.games.dice_500.rules import BANK, Dice500


class PlayToWin(Strategy[Dice500]):
    def candidates(self) -> list[Move | None]:
        table, moves = self.view.position, self.view.legal_moves
        return [moves[0] if len(moves) == 1 else to_win(table).best_move(table, moves)]

    def known_chance(self, move: Move | None) -> float | None:
        table = self.view.position
        turn, stake, left = to_win(table), table.at_stake, table.dice_to_roll()
        if move is not None and table.must_keep:
            return turn.keeping(table, move)
        return turn.banking(stake, left) if move == BANK() else turn.rolling(stake, left)

    def worth(self, table: Dice500) -> float:
        """Just after the seat has rolled."""
        turn = to_win(self.view.position)
        if not table.must_keep:
            return turn.lost
        return max([turn.keeping(table, move) for move in table.moves(self.seat)])
