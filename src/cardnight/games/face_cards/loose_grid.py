"""An easier Face Cards, in which the cards yet to be placed may shift from cell to cell.

Only the number of each rank matters then, and which of the cards now on an edge are still there.
From an empty grid it is no easier at all: whatever wins it can be given cells afterwards.
"""

from typing import Any, Final

from cardnight.engine.cards import JACK, KING
from cardnight.engine.puzzles import Puzzle
from cardnight.games.face_cards.grid import CELLS, OWNERS, is_face
from cardnight.games.face_cards.rules import FaceCards
from cardnight.games.face_cards.tallies import ONE, Tally, count_in, size_of_tally, tally_of, tens_of

_PLACED_SHIFT: Final = 40
_PINS_SHIFT: Final = 46
_TALLY: Final = (1 << _PLACED_SHIFT) - 1
_PLACED: Final = 63
#: The state after a face card has found no cell.
BLOCKED: Final = -1


def packed(tally: Tally, placed: int, pins: int) -> int:
    return tally | placed << _PLACED_SHIFT | pins << _PINS_SHIFT


class LooseGrid(Puzzle):
    """A state holds the number cards, how many more cards have been placed, and the pins.

    A pin is a number card that was on an edge at the start, and has not been removed. Each has a bit.
    """

    def __init__(self, table: FaceCards) -> None:
        super().__init__(table)
        self.tens = tens_of(table.most_in_a_set)
        coming = table.turned.cards + table.stock.cards[::-1]
        while not is_face(coming[-1]):
            coming.pop()
        #: The cards to be placed, as far as the last face card.
        self.coming = coming
        #: The cell of each pin.
        self.pinned = [
            cell for cell in OWNERS if table.cell(cell).cards and not is_face(table.cell(cell).top)
        ]
        self._pin_ranks = [table.cell(cell).top.rank for cell in self.pinned]
        self._pins_on = [0] * (KING + 1)
        for pin, cell in enumerate(self.pinned):
            self._pins_on[OWNERS[cell]] |= 1 << pin
        self._tallies = [0]
        self._faces = [len([card for card in table.tops() if is_face(card)])]
        #: For each face card, how many of its edge's cells may still hold pins when it comes.
        self._most_pins: list[int] = []
        for at, card in enumerate(coming):
            self._tallies.append(self._tallies[-1] + ONE[card.rank])
            self._faces.append(self._faces[-1] + is_face(card))
            self._most_pins.append(len([later for later in coming[at + 1 :] if later.rank == card.rank]))
        self.start = packed(tally_of(table.tops()), 0, (1 << len(self.pinned)) - 1)

    def steps(self, state: Any) -> list[Any]:
        now: int = state
        found: list[Any] = []
        for ten in self.tens.within(now & _TALLY):
            if now >> _PINS_SHIFT:
                found += self._unpinned(now - ten, ten)
            else:
                found.append(now - ten)
        filled = self.filled(now)
        if filled != now and filled != BLOCKED:
            found.append(filled)
        return found

    def is_won(self, state: Any) -> bool:
        now: int = state
        return self.placed(now) == len(self.coming)

    def placed(self, state: int) -> int:
        return state >> _PLACED_SHIFT & _PLACED

    def filled(self, state: int) -> int:
        """The state once cards have been turned into every free cell, or the last face card has come."""
        tally, placed, pins = state & _TALLY, self.placed(state), state >> _PINS_SHIFT
        end = min(placed + len(CELLS) - self._faces[placed] - size_of_tally(tally), len(self.coming))
        if pins:
            for at in range(placed, end):
                rank = self.coming[at].rank
                if rank >= JACK and (pins & self._pins_on[rank]).bit_count() > self._most_pins[at]:
                    return BLOCKED
        return packed(tally + self._tallies[end] - self._tallies[placed], end, pins)

    def _unpinned(self, state: int, ten: Tally) -> list[int]:
        """Each choice of the pins that go with a set. It never pays to take another card before a pin."""
        choices = [(state, ten)]
        for pin, rank in enumerate(self._pin_ranks):
            bit = 1 << _PINS_SHIFT + pin
            if state & bit and count_in(ten, rank):
                taking = [(after ^ bit, rest - ONE[rank]) for after, rest in choices if count_in(rest, rank)]
                choices = taking + choices
        fewest = min([rest for _, rest in choices])
        return [after for after, rest in choices if rest == fewest]
