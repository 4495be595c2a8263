"""Play each good move out to the end of the deal, against the hands that the rivals are likely to have."""

from typing import Final, final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.cards.cards import ACE, KING, CardSet, in_order, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.casino.bot.captures import crowding
from cardnight.games.casino.bot.choices import Choices
from cardnight.games.casino.bot.evaluation import chance_of_game
from cardnight.games.casino.bot.last_deal import LastDeal
from cardnight.games.casino.bot.opponent_model import values_passed_over
from cardnight.games.casino.bot.policy import play_deal
from cardnight.games.casino.bot.weights import USUAL
from cardnight.games.casino.rules import Casino

#: The playouts at a table of two. Each takes longer with more seats, or more loose cards.
_PLAYOUTS: Final = 500
_MOST_CANDIDATES: Final = 6
#: How many points worse than the best a move may look, and still be tried.
_MARGIN: Final = 1.2
#: How often a seat is believed to hold a card that it could have taken with, and did not.
_HELD_BACK: Final = 0.2
_MOST_TRADES: Final = 8


@final
class CasinoStrategy(Strategy[Casino]):
    def __init__(self, view: SeatView[Casino], policy: Policy, random: Random) -> None:
        super().__init__(view, policy, random)
        table = self._table = view.position
        self._passed_over = values_passed_over(table)
        self._weights = [USUAL] * table.players
        self.iterations = int(2 * _PLAYOUTS / table.players / crowding(table.loose.bits)) + 1
        self.caution = 0.3

    def candidates(self) -> list[Move | None]:
        table = self._table
        ranked = Choices(table, self.seat, self._passed_over, USUAL).ranked
        if len(ranked) > 1 and table.players == 2 and not table.stock.cards:
            return [LastDeal(self.deal(self.view.sampler())).best_move()]
        good = [choice for choice in ranked if choice.worth > ranked[0].worth - _MARGIN]
        return [choice.move(table) for choice in good[:_MOST_CANDIDATES]]

    def deal(self, sampler: Sampler[Casino]) -> Casino:
        sample = sampler.deal(self.random)
        for seat, values in enumerate(self._passed_over):
            if values and seat != self.seat and sample.stock.cards:
                self._trade_away(sample, seat, self._unlikely_cards(seat, values))
        return sample

    def _unlikely_cards(self, seat: int, values: int) -> CardSet:
        for place in self._table.owned_by(seat):
            values &= ~(1 << self._table.values[place])
        cards = 0
        for rank in range(ACE, KING + 1):
            if values >> rank & 1:
                cards |= of_rank(rank)
        return cards & ~self._table.hands[seat].bits

    def _trade_away(self, sample: Casino, seat: int, unlikely: CardSet) -> None:
        hand, stock = sample.hands[seat].cards, sample.stock.cards
        for at in range(len(hand)):
            for _ in range(_MOST_TRADES):
                if not hand[at].bit & unlikely or self.random.happens(_HELD_BACK):
                    break
                spot = self.random.below(len(stock))
                hand[at], stock[spot] = stock[spot], hand[at]
        sample.hands[seat].fill(in_order(hand))
        sample.stock.fill(stock)

    def play_out(self, table: Casino, move: Move | None, random: Random) -> float:
        play_deal(table, self._passed_over.copy(), self._weights, move)
        return self.worth(table)

    def worth(self, table: Casino) -> float:
        return chance_of_game(table, self._table.scoring.side_of(self.seat))
