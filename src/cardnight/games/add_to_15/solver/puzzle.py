"""Add To 15 for the solver. Cells never matter, so a state is the cards that are left."""

from typing import Any

from cardnight.engine.ai.solver import Line, Puzzle
from cardnight.engine.cards.cards import CardSet, card_set, cards_in
from cardnight.games.add_to_15.rules import CELL_COUNT, REMOVE, TURN, AddTo15
from cardnight.games.add_to_15.solver.bit_sets import sets_in


class AddTo15Puzzle(Puzzle):
    def __init__(self, table: AddTo15) -> None:
        super().__init__(table)
        self._quartets = table.quartets
        self._allows_extra = table.allows_extra
        #: By how many cards the stock has, which they are. An extra card is taken to be back on top.
        self._stocks: list[CardSet] = [0]
        for card in table.stock.cards + table.extra.cards:
            self._stocks.append(self._stocks[-1] | card.bit)
        self.start = card_set(table.tops()) | table.stock.bits

    def steps(self, state: Any) -> list[Any]:
        left: CardSet = state
        in_stock = max(left.bit_count() - CELL_COUNT, 0)
        sets = sets_in(left & ~self._stocks[in_stock], self._quartets)
        if not sets and in_stock and self._allows_extra:
            sets = sets_in(left & ~self._stocks[in_stock - 1], self._quartets)
        return [left ^ cards for cards in sets]

    def is_won(self, state: Any) -> bool:
        return not state

    def follow(self, path: list[Any], line: Line) -> None:
        for at in range(1, len(path)):
            removed: CardSet = path[at - 1] ^ path[at]
            if removed & line.table.stock.bits:
                line.play(TURN())
            line.play(REMOVE.of(cards_in(removed)))
