"""Once the total is high, play the round out, in deals that leave out the cards already seen."""

from math import fsum, log
from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import Strategy, chance_by_odds
from cardnight.engine.cards.cards import JACK, QUEEN, Card, in_order
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.zones import Zone
from cardnight.engine.view import SeatView
from cardnight.games.ninety_nine.bot.policy import SAFE
from cardnight.games.ninety_nine.events import Counted
from cardnight.games.ninety_nine.rules import NinetyNine

#: Below this total, luck drowns the difference between two plays.
_HIGH_TOTAL: Final = 80
#: Two lives against one win three times in four.
_POWER_OF_LIVES: Final = 1.6
#: Playouts overstate what a hand does to the log-odds, as `benchmarks.chances` shows. This part of it holds.
_TRUSTED: Final = 0.7


class Survival(Strategy[NinetyNine]):
    def __init__(self, view: SeatView[NinetyNine], policy: Policy, random: Random) -> None:
        super().__init__(view, policy, random)
        self.iterations = 300
        self.horizon = 80
        # The rules of thumb are seldom wrong here, so it takes more to overrule them.
        self.caution = 2.0
        self._played: list[list[Card]] = [[] for _ in range(view.position.players)]
        for event in view.position.events():
            if isinstance(event, Counted):
                self._played[event.seat].append(event.card)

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
        for seat in sample.others_in_play(self.seat):
            self._hoard(sample.hands[seat], sample.stock, self._played[seat])
        return sample

    def _hoard(self, hand: Zone, stock: Zone, played: list[Card]) -> None:
        """A seat has drawn a card for each that it played, and holds any safe ones that it has not spent."""
        held, spare = hand.cards.copy(), stock.cards.copy()
        spent = len([card for card in played if card.is_among(SAFE)])
        for _ in range(len(played) if spare else 0):
            at, plain = self.random.below(len(spare)), [card for card in held if not card.is_among(SAFE)]
            if spare[at].is_among(SAFE):
                spent -= 1
                if spent < 0 and plain:
                    held[held.index(plain[0])], spare[at] = spare[at], plain[0]
        hand.fill(in_order(held))
        stock.fill(spare)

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
