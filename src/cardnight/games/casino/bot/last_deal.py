"""With two seats, the last deal holds no secrets: the rival has every card that has not been seen."""

from typing import Final, final

from cardnight.engine.notation.moves import Move
from cardnight.games.casino.bot.captures import crowding
from cardnight.games.casino.bot.choices import Choices
from cardnight.games.casino.bot.evaluation import standing
from cardnight.games.casino.bot.weights import USUAL
from cardnight.games.casino.rules import CARDS_DEALT, Casino

#: After this many, each position gets only its likeliest move, so the answer is never slow in coming.
_MOST_POSITIONS: Final = 2500
_BEYOND_ANY: Final = 100.0


@final
class LastDeal:
    """An alpha-beta search over the moves that `Choices` thinks of."""

    def __init__(self, sample: Casino) -> None:
        self._tables = [sample.copy() for _ in range(2 * CARDS_DEALT + 1)]
        self._positions_left = int(_MOST_POSITIONS / crowding(sample.loose.bits))
        self._best = 0

    def best_move(self) -> Move:
        table = self._tables[0]
        self._lead(0, -_BEYOND_ANY, _BEYOND_ANY)
        return Choices(table, table.seat, [0, 0], USUAL).ranked[self._best].move(table)

    def _lead(self, depth: int, assured: float, ceiling: float) -> float:
        """The best lead that the seat to play can make sure of."""
        table = self._tables[depth]
        if not table.hands[table.seat].cards:
            return standing(table, table.seat)
        after = self._tables[depth + 1]
        for at, choice in enumerate(Choices(table, table.seat, [0, 0], USUAL).ranked):
            if at and self._positions_left <= 0:
                break
            self._positions_left -= 1
            after.assume(table)
            after.make(table.seat, choice.move(table))
            lead = -self._lead(depth + 1, -ceiling, -assured)
            # A search that was cut short has not tried the rival's every reply.
            if lead > assured and (depth or self._positions_left > 0):
                assured = lead
                if not depth:
                    self._best = at
            if assured >= ceiling:
                break
        return assured
