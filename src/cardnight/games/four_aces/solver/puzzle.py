"""Four Aces for the solver. Discards are made at once, so a step is a deal or a move to an empty pile."""

from itertools import pairwise
from typing import Any

from cardnight.engine.ai.solver import Line, Puzzle
from cardnight.games.four_aces.rules import DEAL, DISCARD, MOVE, PILES, FourAces
from cardnight.games.four_aces.solver.stacks import (
    Stacks,
    card_count,
    code_of,
    dealt_on,
    is_cleared,
    movable_codes,
    settled,
    shifts,
    stacks_of,
    top_of,
)


class FourAcesPuzzle(Puzzle):
    """A state is how many more cards have been dealt, and the piles."""

    def __init__(self, table: FourAces) -> None:
        super().__init__(table)
        self._coming = [code_of(card) for card in reversed(table.stock.cards)]
        self._movable = movable_codes(table)
        self._ends_badly = any(self._is_sealed_from(at) for at in range(0, len(self._coming), len(PILES)))
        self.start = (0, settled(*stacks_of(table)))

    def steps(self, state: Any) -> list[Any]:
        dealt: int = state[0]
        stacks: Stacks = state[1]
        if self._ends_badly:
            return []
        found: list[Any] = []
        if not (stacks[0] and stacks[1] and stacks[2] and stacks[3]):
            shifted = sorted([after for _, _, after in shifts(stacks, self._movable)], key=card_count)
            found = [(dealt, after) for after in shifted]
        if dealt < len(self._coming):
            found.append((dealt + len(PILES), dealt_on(stacks, self._coming, dealt)))
        return found

    def is_won(self, state: Any) -> bool:
        return state[0] == len(self._coming) and is_cleared(state[1])

    def follow(self, path: list[Any], line: Line) -> None:
        _discard_all(line)
        for (dealt, stacks), (dealt_after, stacks_after) in pairwise(path):
            if dealt_after > dealt:
                line.play(DEAL())
            else:
                ways = {after: (source, gap) for source, gap, after in shifts(stacks, self._movable)}
                source, gap = ways[stacks_after]
                line.play(MOVE(top_of(stacks[source]), PILES[gap]))
            _discard_all(line)

    def _is_sealed_from(self, start: int) -> bool:
        """Whether the cards from here on never clear off any pile, and so lose whatever lies under them."""
        stacks = (0, 0, 0, 0)
        for dealt in range(start, len(self._coming), len(PILES)):
            stacks = dealt_on(stacks, self._coming, dealt)
            if 0 in stacks:
                return False
        return True


def _discard_all(line: Line) -> None:
    while outranked := line.table.outranked():
        line.play(DISCARD(outranked[0]))
