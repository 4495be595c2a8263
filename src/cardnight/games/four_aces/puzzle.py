"""Four Aces for the solver. Discards are made at once, so a step is a deal or a move to an empty pile."""

from typing import Any

from cardnight.engine.cards import SUITS
from cardnight.engine.puzzles import Line, Puzzle
from cardnight.games.four_aces.rules import DEAL, DISCARD, MOVE, PILES, FourAces
from cardnight.games.four_aces.stacks import (
    BITS,
    Stacks,
    code_of,
    height,
    movable_codes,
    settled,
    shifts,
    stacks_of,
    top_of,
)


class FourAcesPuzzle(Puzzle):
    """A state is the number of cards in the stock, and the piles."""

    def __init__(self, table: FourAces) -> None:
        super().__init__(table)
        self._stock = [code_of(card) for card in table.stock.cards]
        self._movable = movable_codes(table)
        self.start = (len(self._stock), settled(*stacks_of(table)))

    def steps(self, state: Any) -> list[Any]:
        left: int = state[0]
        stacks: Stacks = state[1]
        first, second, third, fourth = stacks
        found: list[Any] = []
        if not (first and second and third and fourth):
            found = [(left, after) for _, _, after in shifts(stacks, self._movable)]
        if left:
            stock = self._stock
            dealt = settled(
                first << BITS | stock[left - 1],
                second << BITS | stock[left - 2],
                third << BITS | stock[left - 3],
                fourth << BITS | stock[left - 4],
            )
            found.append((left - len(PILES), dealt))
        return found

    def is_won(self, state: Any) -> bool:
        """Aces are never discarded, so the last four cards are the aces."""
        return not state[0] and sum([height(stack) for stack in state[1]]) == len(SUITS)

    def follow(self, path: list[Any], line: Line) -> None:
        _discard_all(line)
        for at in range(1, len(path)):
            (left, stacks), (left_after, stacks_after) = path[at - 1], path[at]
            if left_after < left:
                line.play(DEAL())
            else:
                ways = {after: (source, gap) for source, gap, after in shifts(stacks, self._movable)}
                source, gap = ways[stacks_after]
                line.play(MOVE(top_of(stacks[source]), PILES[gap]))
            _discard_all(line)


def _discard_all(line: Line) -> None:
    while outranked := line.table.outranked():
        line.play(DISCARD(outranked[0]))
