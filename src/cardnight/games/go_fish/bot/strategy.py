"""Near the end, play the likeliest asks out: emptying a hand at the right moment can decide the game."""

from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import Strategy, share_by_strength, share_of_win
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.go_fish.bot.memory import Asks
from cardnight.games.go_fish.bot.policy import choose, is_hopeless, worths
from cardnight.games.go_fish.bot.weights import USUAL
from cardnight.games.go_fish.rules import GoFish, cards_in_refill

#: The search starts at a stock or a hand this small. Any earlier, luck hides which ask is better.
_LOW_STOCK: Final = 8
_SHORT_HAND: Final = 2
_RANKS_COMPARED: Final = 3
#: A playout is worth mostly whether it was won. The rest goes by the sets, which makes it less noisy.
_OF_THE_WIN: Final = 0.6
_PER_SET: Final = 0.8
#: By the number of seats: each one more makes a playout slower.
_ITERATIONS: Final = {2: 150, 3: 80, 4: 50, 5: 40, 6: 30}


class Endgame(Strategy[GoFish]):
    def __init__(self, view: SeatView[GoFish], policy: Policy, random: Random) -> None:
        super().__init__(view, policy, random)
        self.iterations = _ITERATIONS[view.position.players]
        # The rules of thumb are seldom wrong here, so it takes more to overrule them.
        self.caution = 2.0
        self._asks = view.position.recall(Asks)
        #: How each seat plays in the latest sample.
        self._overlooks = [0.0] * view.position.players
        self.policy = self._as_read

    def candidates(self) -> list[Move | None]:
        """The best seat to ask for each of the best ranks. An ask that must fail could stall the game."""
        table, moves = self.view.position, self.view.legal_moves
        worth_of = dict(zip(moves, worths(table, self.seat, moves, USUAL), strict=True))
        self.random.shuffle(moves)
        moves.sort(key=worth_of.__getitem__, reverse=True)
        best_for_rank = {moves[0].last_number: moves[0]}
        if _is_near_the_end(table):
            for move in moves:
                if not is_hopeless(worth_of[move]) and len(best_for_rank) < _RANKS_COMPARED:
                    best_for_rank.setdefault(move.last_number, move)
        return [*best_for_rank.values()]

    def deal(self, sampler: Sampler[GoFish]) -> GoFish:
        for seat in self.view.position.others_in_play(self.seat):
            self._overlooks[seat] = self._asks.might_overlook(seat, self.random)
        return self.deal_by(sampler, self._likelihood)

    def _likelihood(self, sample: GoFish) -> float:
        asks, likelihood = self._asks, 1.0
        for seat in sample.others_in_play(self.seat):
            for rank in sample.hands[seat].ranks():
                if rank not in asks.held[seat] and (draws := asks.drawn_since_lacking(seat, rank)):
                    likelihood *= asks.likely_draws(seat, rank, self._overlooks[seat]) / draws
        return likelihood

    def _as_read(self, table: GoFish, seat: int, moves: list[Move], random: Random) -> Move | None:
        if random.happens(self._overlooks[seat]):
            held = table.recall(Asks).held
            moves = [move for move in moves if move.last_number not in held[move.number]] or moves
        return choose(table, seat, moves, random)

    def worth(self, table: GoFish) -> float:
        by_sets = share_by_strength([_PER_SET * score for score in table.scores], self.seat)
        return (
            by_sets + _OF_THE_WIN * (share_of_win(table, self.seat) - by_sets) if table.is_over else by_sets
        )


def _is_near_the_end(table: GoFish) -> bool:
    if len(table.stock.cards) <= _LOW_STOCK:
        return True
    return not cards_in_refill(table.setup) and any(len(hand) <= _SHORT_HAND for hand in table.hands)
