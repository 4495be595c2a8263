"""Making a sample fit the rivals' play: a card that was kept is low, and a knock fits its habits."""

from math import tanh
from typing import Final, final

from cardnight.engine.cards.cards import HIDDEN
from cardnight.engine.cards.randomness import Random
from cardnight.engine.view import SeatView
from cardnight.games.golf.bot.evaluation import Appraisal, cost_of, count_of
from cardnight.games.golf.bot.habits import BY_JUDGEMENT
from cardnight.games.golf.bot.memory import HIGHEST, UNSEEN, SeenCards
from cardnight.games.golf.bot.weights import USUAL
from cardnight.games.golf.rules import Golf
from cardnight.games.golf.scoring import NO_KNOCK

#: How often a card above its ceiling is believed, as people forget and bluff.
_SLIP: Final = 0.02
_MOST_TRIES: Final = 30
_MOST_KNOCK_TRIES: Final = 20
#: By how many points people differ over when to knock.
_KNOCK_DOUBT: Final = 1.0


@final
class GolfOpponents:
    def __init__(self, view: SeatView[Golf]) -> None:
        table = view.position
        memory = self._memory = table.recall(SeenCards)
        rivals = table.round_from(view.viewer)[1:] if table.scoring.has_knock else []
        self._habits = {seat: memory.habit(table, seat) for seat in rivals}
        slots, unplaced = view.knowledge.slots, view.knowledge.unplaced
        # Which cards the stock could hold. A place that admits just the same cards can trade with it.
        in_stock = [slot.admits & unplaced for slot in slots[table.stock.index][:1]]
        #: For each seat, the places that only it has seen, and that could hold any card of the stock.
        self._secrets: list[list[int]] = [
            [
                at
                for at, place in enumerate(table.places[seat])
                if place.top is HIDDEN
                and memory.ceilings[seat][at] != UNSEEN
                and slots[place.index][0].admits & unplaced in in_stock
            ]
            for seat in range(table.players)
        ]

    def fit(self, sample: Golf, random: Random) -> list[int]:
        """Trade the rivals' secret cards with the stock, and pick each one's habit, until both are likely."""
        limits = [BY_JUDGEMENT] * sample.players
        for seat, habit in self._habits.items():
            for _ in range(_MOST_KNOCK_TRIES):
                limits[seat] = habit.explanation(random)
                for at in self._secrets[seat]:
                    self._deal_under_ceiling(sample, seat, at, random)
                if self._fits_knocking(sample, seat, limits[seat], random):
                    break
        sample.stock.fill(sample.stock.cards)
        return limits

    def _deal_under_ceiling(self, sample: Golf, seat: int, at: int, random: Random) -> None:
        scoring, stock, places = sample.scoring, sample.stock.cards, sample.places[seat]
        ceiling = self._memory.ceilings[seat][at]
        partner = places[scoring.partner(at)].top
        for _ in range(_MOST_TRIES):
            spot = random.below(len(stock))
            card = stock[spot]
            if ceiling == HIGHEST or cost_of(scoring, card, partner) <= ceiling or random.happens(_SLIP):
                stock[spot] = places[at].top
                places[at].fill([card])
                return

    def _fits_knocking(self, sample: Golf, seat: int, limit: int, random: Random) -> bool:
        if seat == sample.knocker:
            return random.happens(self._chance_of_knock(sample, seat, limit))
        if limit != BY_JUDGEMENT and sample.knocker == NO_KNOCK:
            cards = self._memory.cards_not_knocked_on(sample, seat)
            return cards is None or count_of(sample.scoring, cards) > limit or random.happens(_SLIP)
        # With more seats, too much has changed since a seat's turn to say what it then knew.
        has_waited = sample.players == 2 and self._memory.stood_pat[seat]
        return not has_waited or not random.happens(self._chance_of_knock(sample, seat, limit))

    def _chance_of_knock(self, sample: Golf, seat: int, limit: int) -> float:
        appraisal = Appraisal(sample, seat, USUAL)
        urge = appraisal.urge_to_knock(limit, appraisal.of_drawing())
        return (1 + tanh(urge / _KNOCK_DOUBT)) / 2
