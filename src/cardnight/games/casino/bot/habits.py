"""How readily each seat builds, and passes up a take. When a deal is over, all that it held has been seen."""

from dataclasses import replace
from typing import Final, final

from cardnight.engine.ai.explanations import Tendency
from cardnight.engine.cards.cards import Card, CardSet, in_order
from cardnight.engine.cards.randomness import Random
from cardnight.engine.rules.zones import Zone
from cardnight.games.casino.bot.turns import LEAVES_LITTLE, PILES_UP, Turn, turns_by_deal
from cardnight.games.casino.bot.weights import USUAL, Weights
from cardnight.games.casino.rules import Casino

#: How often `normal` shows each habit, in the order of their numbers.
_USUAL_RATES: Final = [0.6, 0.1, 0.1]
_AT_FIRST: Final = [
    Tendency({0.08: 0.2, 0.35: 0.2, _USUAL_RATES[0]: 0.45, 0.9: 0.15}),
    Tendency({0.01: 0.35, _USUAL_RATES[1]: 0.45, 0.3: 0.1, 0.65: 0.1}),
    Tendency({0.02: 0.45, _USUAL_RATES[2]: 0.45, 0.4: 0.1}),
]
#: The points that a move's appeal must gain, for its rate to go from never to always.
_SWAY: Final = 2.0
#: How many times each card of a hand is offered a trade.
_SWEEPS: Final = 4


@final
class Habits:
    """One seat's, from the deals that are over."""

    def __init__(self, deals: list[list[Turn]], seat: int) -> None:
        *over, self._this_deal = [[turn for turn in deal if turn.seat == seat] for deal in deals]
        shown: list[tuple[int, bool]] = []
        for turns in over:
            for at, turn in enumerate(turns):
                shown += turn.habits_shown([later.card for later in turns[at + 1 :]])
        self.tendencies = [
            tendency.after(shown.count((habit, True)), shown.count((habit, False)))
            for habit, tendency in enumerate(_AT_FIRST)
        ]

    def explanation(self, random: Random) -> "Explanation":
        return Explanation([tendency.pick(random) for tendency in self.tendencies], self._this_deal)


def habits_at(table: Casino) -> list[Habits]:
    deals = [deal for events in table.recent_hands() for deal in turns_by_deal(events, table.highest)]
    return [Habits(deals, seat) for seat in range(table.players)]


@final
class Explanation:
    """A rate for each habit. It says what the seat may hold after this deal's turns, and how it plays."""

    def __init__(self, rates: list[float], turns: list[Turn]) -> None:
        self._rates = rates
        self._turns = turns

    def weights(self) -> Weights:
        more = [rate - usual for rate, usual in zip(self._rates, _USUAL_RATES, strict=True)]
        keenness = -_SWAY * more[LEAVES_LITTLE]
        return replace(
            USUAL, take=USUAL.take + keenness, build=USUAL.build + keenness + _SWAY * more[PILES_UP]
        )

    def make_likely(self, hand: Zone, known: CardSet, stock: Zone, random: Random) -> None:
        """Trade the hand's cards, but for the known ones, with the stock's, by the Metropolis rule."""
        if not self._turns or not stock.cards:
            return
        held, spare = hand.cards.copy(), stock.cards.copy()
        likelihood = self._likelihood(held)
        for at in [at for at, card in enumerate(held) if not card.bit & known] * _SWEEPS:
            place, traded = random.below(len(spare)), held.copy()
            traded[at] = spare[place]
            then = self._likelihood(traded)
            if then >= likelihood or random.happens(then / likelihood):
                spare[place], held, likelihood = held[at], traded, then
        hand.fill(in_order(held))
        stock.fill(spare)

    def _likelihood(self, held: list[Card]) -> float:
        """Of the seat's turns in this deal, if it now holds these cards."""
        likelihood, kept = 1.0, held.copy()
        for turn in reversed(self._turns):
            if not turn.allows(kept):
                return 0.0
            for habit, did in turn.habits_shown(kept):
                likelihood *= self._rates[habit] if did else 1 - self._rates[habit]
            kept.append(turn.card)
        return likelihood
