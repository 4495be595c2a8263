"""An easier Face Cards, in which the cards that are yet to be placed may shift from cell to cell.

A state is a packed grid. Only the cards that were on an edge at the start are pinned to it.
"""

from typing import Any, Final

from cardnight.engine.ai.solver import Puzzle
from cardnight.games.face_cards.grid import CELLS, FACES, NOBODY, is_face
from cardnight.games.face_cards.rules import FaceCards
from cardnight.games.face_cards.solver.counts import ONE, overlap, size_of_counts, tens_of
from cardnight.games.face_cards.solver.packed import (
    ONE_PLACED,
    PINS_SHIFT,
    grid_of,
    held_by,
    numbers_in,
    placed_in,
    without,
)

#: The state after a face card has found no cell.
_BLOCKED: Final = -1


class LooseGrid(Puzzle):
    def __init__(self, table: FaceCards) -> None:
        super().__init__(table)
        self.tens = tens_of(table.most_in_a_set)
        coming = table.turned.cards + table.stock.cards[::-1]
        while not is_face(coming[-1]):
            coming.pop()
        #: The ranks to be placed, as far as the last face card.
        self.coming = [card.rank for card in coming]
        # These two are by how many cards have been placed.
        self._counts = [0]
        self._faces = [len([card for card in table.tops() if is_face(card)])]
        for card in coming:
            self._counts.append(self._counts[-1] + ONE[card.rank])
            self._faces.append(self._faces[-1] + is_face(card))
        self.start = grid_of(table)

    def steps(self, state: Any) -> list[Any]:
        now: int = state
        if now == _BLOCKED:
            return []
        tens = self.tens.within(numbers_in(now))
        if now >> PINS_SHIFT:
            pins = numbers_in(now) - held_by(now, NOBODY)
            found: list[Any] = []
            for ten in tens:
                # A pin can only be in the way, so it goes before any other card of its rank.
                found += without(now, ten, pins_first=True) if overlap(ten, pins) else [now - ten]
        else:
            found = [now - ten for ten in tens]
        filled = self.filled(now)
        return found if filled == now else [*found, filled]

    def is_won(self, state: Any) -> bool:
        return placed_in(state) == len(self.coming)

    def free_cells(self, state: int) -> int:
        return len(CELLS) - self._faces[placed_in(state)] - size_of_counts(numbers_in(state))

    def free_on_edge(self, state: int, face: int) -> int:
        """Each face card still to come has a cell waiting, unless a pin is in it."""
        return self.coming[placed_in(state) :].count(face) - size_of_counts(held_by(state, face))

    def filled(self, state: int) -> int:
        """The state once cards have been turned into every free cell, or the last face card has come."""
        placed = placed_in(state)
        end = min(placed + self.free_cells(state), len(self.coming))
        after = state + self._counts[end] - self._counts[placed] + (end - placed) * ONE_PLACED
        if state >> PINS_SHIFT and self._faces[end] > self._faces[placed]:
            for face in FACES:
                if self.free_on_edge(after, face) < 0:
                    return _BLOCKED
        return after
