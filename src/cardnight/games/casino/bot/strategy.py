"""Play each good move out to the end of the deal, against the rivals' likely hands and habits."""

from typing import Final, final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.casino.bot.captures import crowding
from cardnight.games.casino.bot.choices import Choices
from cardnight.games.casino.bot.evaluation import chance_of_game
from cardnight.games.casino.bot.habits import habits_at
from cardnight.games.casino.bot.last_deal import Chances, best_move, is_last_deal_of_two, laid_open
from cardnight.games.casino.bot.opponent_model import values_passed_over
from cardnight.games.casino.bot.policy import play_deal
from cardnight.games.casino.bot.weights import USUAL
from cardnight.games.casino.rules import Casino

#: The playouts at a table of two. Each takes longer with more seats, or more loose cards.
_PLAYOUTS: Final = 500
_MOST_CANDIDATES: Final = 6
#: How many points worse than the best a move may look, and still be tried.
_MARGIN: Final = 1.2


@final
class CasinoStrategy(Strategy[Casino]):
    def __init__(self, view: SeatView[Casino], policy: Policy, random: Random) -> None:
        super().__init__(view, policy, random)
        table = self._table = view.position
        self._passed_over = values_passed_over(table)
        self._habits = habits_at(table)
        #: How each seat plays in the latest sample.
        self._weights = [USUAL] * table.players
        self._exact = Chances(laid_open(table, self.seat)) if is_last_deal_of_two(table) else None
        self.iterations = int(2 * _PLAYOUTS / table.players / crowding(table.loose.bits)) + 1
        self.caution = 0.3

    def candidates(self) -> list[Move | None]:
        table = self._table
        if is_last_deal_of_two(table):
            return [best_move(laid_open(table, self.seat))]
        ranked = Choices(table, self.seat, self._passed_over, USUAL).ranked
        good = [choice for choice in ranked if choice.worth > ranked[0].worth - _MARGIN]
        return [choice.move(table) for choice in good[:_MOST_CANDIDATES]]

    def deal(self, sampler: Sampler[Casino]) -> Casino:
        sample = sampler.deal(self.random)
        for seat in self._table.round_from(self.seat)[1:]:
            explanation, known = self._habits[seat].explanation(self.random), self._table.hands[seat].bits
            explanation.make_likely(sample.hands[seat], known, sample.stock, self.random)
            self._weights[seat] = explanation.weights()
        return sample

    def play_out(self, table: Casino, move: Move | None, random: Random) -> float:
        play_deal(table, self._passed_over.copy(), self._weights, move)
        return self.worth(table)

    def known_chance(self, move: Move | None) -> float | None:
        return None if self._exact is None or move is None else self._exact.after(move)

    def worth(self, table: Casino) -> float:
        return chance_of_game(table, self._table.scoring.side_of(self.seat))
