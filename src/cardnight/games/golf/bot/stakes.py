"""What the game's scores make of a hole: whoever leads wants it over safely, and whoever trails a gamble."""

from math import exp, log, sqrt
from typing import Final, final

from cardnight.engine.ai.strategy import lead, share_by_strength
from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.rules.results import total
from cardnight.games.golf.bot.showdown import STEEPNESS, Showdown
from cardnight.games.golf.rules import Golf

#: By cards each, the lead that makes the odds of winning `e` to 1 with one hole to come.
_POINTS_FOR_ODDS: Final = {4: 4.0, 6: 6.0}
#: The same with none to come. A near miss counts for something, which steadies the playouts.
_POINTS_AT_THE_END: Final = 0.5
#: The variance of how a hole ends if it is played on, beyond what is unknown of the cards as they lie.
_DOUBT_OF_PLAYING_ON: Final = 20.0
#: By how much a knocker who is beaten usually trails.
_BEATEN_BY: Final = 2.0
_SUREST: Final = 1e-9


@final
class Stakes:
    def __init__(self, table: Golf, seat: int) -> None:
        self._seat = seat
        self._lead = lead(table, seat)
        holes_left = table.scoring.holes - table.hole
        self._scale = max(_POINTS_FOR_ODDS[table.scoring.cards_each] * sqrt(holes_left), _POINTS_AT_THE_END)

    def chance_of_winning(self, table: Golf) -> float:
        """If the hole were scored as it stands."""
        totals = [table.scores[seat] + total(tally.lines) for seat, tally in enumerate(table.tallies())]
        return self.chance_with(totals)

    def chance_with(self, totals: list[int]) -> float:
        return share_by_strength([-score / self._scale for score in totals], self._seat)

    def is_won_by_knocking(self, table: Golf, cards: list[Card]) -> bool:
        """Whether this is the last hole, and the lead would outlast the worst that could happen."""
        scoring = table.scoring
        if table.hole < scoring.holes or HIDDEN in cards:
            return False
        count = total(scoring.card_lines(cards))
        points = [scoring.points(card) for card in scoring.deck]
        least, most = len(cards) * min(points), len(cards) * max(points)
        return self._lead > count + scoring.knock_penalty.points(count, [count, most]) - least

    def of_knocking(self, showdown: Showdown) -> float:
        """The points by which a knock is better for winning the game than its average result would say."""
        risk, beaten = min(showdown.risk, 0.99), min(showdown.lead, 0.0) - _BEATEN_BY
        unbeaten = (showdown.lead - risk * beaten) / (1 - risk)
        now = self._scale_with(showdown.doubt * (1 - 2 * risk * (1 - risk)))
        chance = risk * self._chance(beaten - showdown.penalty, now) + (1 - risk) * self._chance(
            unbeaten, now
        )
        later = self._scale_with(showdown.doubt + _DOUBT_OF_PLAYING_ON)
        lead_as_good = later * log(max(chance, _SUREST) / max(1 - chance, _SUREST))
        return lead_as_good - (self._lead + showdown.lead - risk * showdown.penalty)

    def _scale_with(self, doubt: float) -> float:
        return sqrt(self._scale * self._scale + doubt / (STEEPNESS * STEEPNESS))

    def _chance(self, gain: float, scale: float) -> float:
        return 1 / (1 + exp(min(-(self._lead + gain) / scale, 100.0)))
