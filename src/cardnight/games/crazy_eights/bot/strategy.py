"""Look a few turns ahead, in deals that fit what the others have been seen to lack, and to save."""

from math import fsum, sqrt
from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import Strategy, share_by_strength, share_of_win
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.crazy_eights.bot.habits import Habit
from cardnight.games.crazy_eights.bot.policy import choose
from cardnight.games.crazy_eights.rules import CrazyEights

#: Each card drawn is a move. Playing a hand to its end would add more luck than information.
_MOVES_A_SEAT: Final = 6
#: As fitted to games between `normal` bots, a hand's odds of going out first are multiplied by this for each
#: wild card, and divided by a power of its size. That rises with the seats, and if few cards may be drawn.
_PER_WILD: Final = 2.3
_POWER_A_SEAT: Final = 0.2
_POWER_OF_A_DRAW_LIMIT: Final = 0.45
#: What a loser usually has left, and how much a lead of one hand's score does to the odds with a hand to go.
_POINTS_LEFT: Final = 20
_PER_HAUL: Final = 1.0


class Foresight(Strategy[CrazyEights]):
    def __init__(self, view: SeatView[CrazyEights], policy: Policy, random: Random) -> None:
        super().__init__(view, policy, random)
        self.iterations = 1000 // view.position.players
        self.horizon = _MOVES_A_SEAT * view.position.players + 2
        self.caution = 0.7
        self._power = _POWER_A_SEAT * (view.position.players + 1)
        self._power += _POWER_OF_A_DRAW_LIMIT if view.position.drawing.limit else 0.0
        self._target = view.position.setup.number("target")
        self._haul = _POINTS_LEFT * (view.position.players - 1)
        #: The chance of winning the game if each seat is the one to go out.
        self._if_out = [self._if_first_out(seat) for seat in range(view.position.players)]
        self._habits = {seat: Habit(view.position, seat) for seat in view.position.others_in_play(self.seat)}
        #: How each seat plays in the latest sample.
        self._haste = [0.0] * view.position.players
        self.policy = self._as_read

    def candidates(self) -> list[Move | None]:
        """One wild card is as good as another, and drawing by choice could hold the game up for ever."""
        table, moves = self.view.position, self.view.legal_moves
        favourite = self.policy(table, self.seat, moves, self.random)
        if favourite is None or len(table.hands[self.seat]) == 1 or table.is_call_due(self.seat):
            return [favourite]
        wild = favourite.card if favourite.numbers else next((m.card for m in moves if m.numbers), None)
        plays = [move for move in moves if move.cards and (move.card is wild or not move.numbers)]
        return [favourite, *[move for move in plays if move != favourite]]

    def deal(self, sampler: Sampler[CrazyEights]) -> CrazyEights:
        for seat, habit in self._habits.items():
            self._haste[seat] = habit.haste.pick(self.random)
        return self.deal_by(sampler, self._likelihood)

    def _likelihood(self, sample: CrazyEights) -> float:
        """Of the next seat's hand, which is the one that a play must suit."""
        seat = sample.next_in_play(self.seat, sample.is_clockwise)
        return self._habits[seat].likelihood(sample.hands[seat], self._haste[seat])

    def _as_read(self, table: CrazyEights, seat: int, moves: list[Move], random: Random) -> Move | None:
        if table.hands[seat].holds_any(table.wild) and random.happens(self._haste[seat]):
            moves = [move for move in moves if move.numbers] or moves
        return choose(table, seat, moves, random)

    def worth(self, table: CrazyEights) -> float:
        """The chance of winning the game."""
        if table.is_over:
            return share_of_win(table, self.seat)
        if table.result is not self.view.position.result:
            return self._with_scores(table.scores)
        promises = [_PER_WILD ** hand.count_of(table.wild) / len(hand) ** self._power for hand in table.hands]
        return fsum([promises[seat] * self._if_out[seat] for seat in range(table.players)]) / fsum(promises)

    def _if_first_out(self, first: int) -> float:
        scores = self.view.position.scores.copy()
        scores[first] += self._haul
        return self._with_scores(scores) if self._target else float(first == self.seat)

    def _with_scores(self, scores: list[int]) -> float:
        luck = sqrt(self._haul * (max(self._target - max(scores), 0) + self._haul))
        return share_by_strength([_PER_HAUL * score / luck for score in scores], self.seat)
