"""What a seat scores for a hand, line by line, and who has won."""

from collections.abc import Sequence
from typing import Final, final

from cardnight.engine.cards.cards import DECK, Card, CardSet
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.setup import Setup

#: By rank. An ace is high unless it is played below a two.
_BY_NUMBER: Final[tuple[int, ...]] = (0, 15, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)
_BY_FIVES: Final[tuple[int, ...]] = (0, 15, 5, 5, 5, 5, 5, 5, 5, 5, 10, 10, 10, 10)
_LOW_ACE: Final = 1
_QUARTER: Final = 13
_QUARTER_BITS: Final = 0x1FFF


def _quarter_sums(by_rank: tuple[int, ...]) -> list[list[int]]:
    """For each quarter of the deck, the points of every set of its cards."""
    quarters: list[list[int]] = []
    for start in range(0, len(DECK), _QUARTER):
        sums = [0]
        for card in DECK[start : start + _QUARTER]:
            sums += [points + by_rank[card.rank] for points in sums]
        quarters.append(sums)
    return quarters


_SUMS_BY_NUMBER: Final = _quarter_sums(_BY_NUMBER)
_SUMS_BY_FIVES: Final = _quarter_sums(_BY_FIVES)


@final
class Scoring:
    def __init__(self, setup: Setup) -> None:
        self.target = setup.number("target")
        self.has_low_aces = setup.flag("low_ace")
        self._by_rank = _BY_FIVES if setup.flag("fives") else _BY_NUMBER
        self._sums = _SUMS_BY_FIVES if setup.flag("fives") else _SUMS_BY_NUMBER

    def points(self, cards: Sequence[Card]) -> int:
        points = 0
        for card in cards:
            points += self._by_rank[card.rank]
        return points

    def points_of(self, cards: CardSet) -> int:
        sums = self._sums
        low = sums[0][cards & _QUARTER_BITS] + sums[1][cards >> _QUARTER & _QUARTER_BITS]
        return (
            low
            + sums[2][cards >> 2 * _QUARTER & _QUARTER_BITS]
            + sums[3][cards >> 3 * _QUARTER & _QUARTER_BITS]
        )

    def laid_lines(self, laid: Sequence[Card], low_aces: Sequence[Card] = ()) -> list[Line]:
        """`low_aces` are those of the cards laid that were played below a two."""
        if not (low_aces and self.has_low_aces):
            return [Line("Laid down", self.points(laid), tuple(laid))]
        rest = list(laid)
        for ace in low_aces:
            rest.remove(ace)
        return [*self.laid_lines(rest), Line("Low aces", _LOW_ACE * len(low_aces), tuple(low_aces))]

    def hand_lines(
        self, laid: Sequence[Card], held: Sequence[Card], low_aces: Sequence[Card] = ()
    ) -> list[Line]:
        lines = self.laid_lines(laid, low_aces)
        return [*lines, Line("Left in hand", -self.points(held), tuple(held))] if held else lines

    def winner(self, totals: Sequence[int]) -> int | None:
        """The seat that has won on these totals, or None if play goes on."""
        most = max(totals)
        return totals.index(most) if most >= self.target and totals.count(most) == 1 else None
