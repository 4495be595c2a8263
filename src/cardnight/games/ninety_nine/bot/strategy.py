"""Once the total is high, play the round out, against the hands that each rival's habits suggest."""

from math import fsum, log
from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import Strategy, chance_by_odds
from cardnight.engine.cards.cards import JACK, QUEEN, in_order
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.zones import Zone
from cardnight.engine.view import SeatView
from cardnight.games.ninety_nine.bot.habits import Habit
from cardnight.games.ninety_nine.bot.policy import SAFE, choose
from cardnight.games.ninety_nine.rules import CARDS_DEALT, NinetyNine

#: Below this total, luck drowns the difference between two plays.
_HIGH_TOTAL: Final = 80
#: Two lives against one win three times in four.
_POWER_OF_LIVES: Final = 1.6
#: Playouts overstate what a hand does to the log-odds, as `benchmarks.chances` shows. This part of it holds.
_TRUSTED: Final = 0.7
_MOST_TRADES: Final = 12


class Survival(Strategy[NinetyNine]):
    def __init__(self, view: SeatView[NinetyNine], policy: Policy, random: Random) -> None:
        super().__init__(view, policy, random)
        self.iterations = 300
        self.horizon = 80
        # The rules of thumb are seldom wrong here, so it takes more to overrule them.
        self.caution = 2.0
        table, rounds = view.position, view.position.recent_hands()
        self._habits = {seat: Habit(rounds, seat) for seat in table.others_in_play(self.seat)}
        #: How each seat plays in the latest sample.
        self._carelessness = [0.0] * table.players
        self.policy = self._as_read

    def candidates(self) -> list[Move | None]:
        """Suits make no difference, nor does a jack in place of a queen."""
        table, moves = self.view.position, self.view.legal_moves
        favourite = self.policy(table, self.seat, moves, self.random)
        if favourite is None or not favourite.cards or table.total < _HIGH_TOTAL:
            return [favourite]
        different: dict[tuple[int, int], Move] = {}
        for move in [favourite, *moves]:
            different.setdefault((JACK if move.card.rank == QUEEN else move.card.rank, move.number), move)
        return [*different.values()]

    def deal(self, sampler: Sampler[NinetyNine]) -> NinetyNine:
        sample = sampler.deal(self.random)
        for seat, habit in self._habits.items():
            self._carelessness[seat], safe = habit.guess(self.random)
            self._deal_safe_cards(sample, sample.hands[seat], safe)
        return sample

    def _deal_safe_cards(self, sample: NinetyNine, hand: Zone, safe: int) -> None:
        """Trade with the stock until the hand has its part of so many, unless it then could not play."""
        wanted = [at < safe for at in range(CARDS_DEALT)]
        self.random.shuffle(wanted)
        dealt, held, spare = hand.cards.copy(), hand.cards.copy(), sample.stock.cards.copy()
        for at in range(len(held) if spare else 0):
            for _ in range(_MOST_TRADES):
                if held[at].is_among(SAFE) == wanted[at]:
                    break
                place = self.random.below(len(spare))
                if spare[place].is_among(SAFE) == wanted[at]:
                    held[at], spare[place] = spare[place], held[at]
        hand.fill(in_order(held))
        if sample.misfit(hand):
            hand.fill(dealt)
        else:
            sample.stock.fill(spare)

    def _as_read(self, table: NinetyNine, seat: int, moves: list[Move], random: Random) -> Move | None:
        if seat != table.drawer and random.happens(self._carelessness[seat]):
            return random.choice(moves)
        return choose(table, seat, moves, random)

    def worth(self, table: NinetyNine) -> float:
        if table.is_over:
            return float(self.seat in table.winners)
        strengths = [float(lives**_POWER_OF_LIVES) for lives in table.lives]
        return strengths[self.seat] / fsum(strengths)

    def chance(self, worth: float) -> float:
        by_lives = self.worth(self.view.position)
        if not (0 < worth < 1 and 0 < by_lives < 1):
            return worth
        return chance_by_odds(by_lives, _TRUSTED * log(worth * (1 - by_lives) / ((1 - worth) * by_lives)))
