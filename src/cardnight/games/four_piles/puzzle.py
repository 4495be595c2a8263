"""Four Piles for the solver.

The first step settles the order of the rows. After that a card in the rows never stands in another's way, so
each reserve's top card is played as soon as it can be, and a step is one card from the waste.
"""

from itertools import permutations
from typing import Any, Final

from cardnight.engine.cards import DECK, SUITS, Card, CardSet, card_of, card_set
from cardnight.engine.puzzles import Line, Puzzle
from cardnight.games.four_piles.reach import reachable, seeping
from cardnight.games.four_piles.rules import PLAY, TURN, FourPiles

_ALL: Final[CardSet] = card_set(DECK)
_UNSETTLED: Final = -1


def row_orders(table: FourPiles) -> list[list[Card]]:
    """The orders in which the rows could still end up, each as their first cards from the top down."""
    started, base = table.starters(), [card_of(table.base_rank(), suit) for suit in SUITS]
    return [[*started, *rest] for rest in permutations([card for card in base if card not in started])]


class FourPilesPuzzle(Puzzle):
    """A state is the order of the rows, the cards in them, and the number of cards in the waste."""

    def __init__(self, table: FourPiles) -> None:
        super().__init__(table)
        self._orders = row_orders(table)
        self._reserves = [[card.bit for card in reversed(reserve.cards)] for reserve in table.reserves]
        self._talon = [card.bit for card in table.talon()]
        self._step = table.cards_per_turn
        self.start = (_UNSETTLED, table.in_rows(), len(table.waste))

    def steps(self, state: Any) -> list[Any]:
        order: int = state[0]
        in_rows: CardSet = state[1]
        turned: int = state[2]
        if order == _UNSETTLED:
            return [(at, self._dug(in_rows, starters), turned) for at, starters in enumerate(self._orders)]
        starters = self._orders[order]
        talon = [bit for bit in self._talon if not bit & in_rows]
        if self._is_deadlocked(in_rows, starters, talon, turned):
            return []
        playable = seeping(in_rows, starters)
        found: list[Any] = []
        for at in sorted(reachable(len(talon), turned, self._step), reverse=True):
            if talon[at] & playable:
                found.append((order, self._dug(in_rows | talon[at], starters), at if at % self._step else 0))
        return found

    def is_won(self, state: Any) -> bool:
        return bool(state[1] == _ALL)

    def follow(self, path: list[Any], line: Line) -> None:
        table: FourPiles = line.table
        for at in range(1, len(path)):
            starters, in_rows = self._orders[path[at][0]], path[at][1]
            for card in table.talon():
                if card.bit & in_rows:
                    _turn_to(card, line)
                    line.play(PLAY(card))
            while table.in_rows() != in_rows:
                playable = seeping(table.in_rows(), starters)
                line.play(PLAY(next(card for card in table.reserve_tops() if card.bit & playable)))

    def _dug(self, in_rows: CardSet, starters: list[Card]) -> CardSet:
        """The rows once the reserves have given all that they can."""
        while True:
            before, playable = in_rows, seeping(in_rows, starters)
            for reserve in self._reserves:
                for bit in reserve:
                    if bit & playable:
                        in_rows |= bit
                    elif not bit & in_rows:
                        break
            if in_rows == before:
                return in_rows

    def _is_deadlocked(
        self, in_rows: CardSet, starters: list[Card], talon: list[CardSet], turned: int
    ) -> bool:
        """Whether even an easier game is lost, in which any card of the talon can be played at any time."""
        free = sum(talon)
        while True:
            before = in_rows
            in_rows = self._dug(in_rows | (seeping(in_rows, starters) & free), starters)
            if in_rows == before:
                return in_rows != _ALL


def _turn_to(card: Card, line: Line) -> None:
    while card not in line.table.waste.cards[-1:]:
        line.play(TURN())
