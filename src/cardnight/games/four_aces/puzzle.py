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
        self._ends_badly = any(
            self._is_sealed(left) for left in range(len(PILES), len(self._stock) + 1, len(PILES))
        )
        self.start = (len(self._stock), settled(*stacks_of(table)))

    def steps(self, state: Any) -> list[Any]:
        left: int = state[0]
        stacks: Stacks = state[1]
        if self._ends_badly:
            return []
        found: list[Any] = []
        if not (stacks[0] and stacks[1] and stacks[2] and stacks[3]):
            found = [(left, after) for _, _, after in shifts(stacks, self._movable)]
            found.sort(key=lambda s: sum([x.bit_length() for x in s[1]]))
        if left:
            found.append((left - len(PILES), self._dealt(stacks, left)))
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

    def _dealt(self, stacks: Stacks, left: int) -> Stacks:
        stock = self._stock
        return settled(
            stacks[0] << BITS | stock[left - 1],
            stacks[1] << BITS | stock[left - 2],
            stacks[2] << BITS | stock[left - 3],
            stacks[3] << BITS | stock[left - 4],
        )

    def _is_sealed(self, last_cards: int) -> bool:
        """Whether the stock's last cards never clear off any pile, and so lose whatever lies under them."""
        stacks = (0, 0, 0, 0)
        for left in range(last_cards, 0, -len(PILES)):
            stacks = self._dealt(stacks, left)
            if 0 in stacks:
                return False
        return True


def _discard_all(line: Line) -> None:
    while outranked := line.table.outranked():
        line.play(DISCARD(outranked[0]))
