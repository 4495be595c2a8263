"""An easier Face Cards, in which the cards that are yet to be placed may shift from cell to cell.

A state is one integer. It has a tally of all the number cards, how many more cards have been placed, and
a tally for each edge of the number cards that are pinned to it.
"""

from typing import Any, Final

from cardnight.engine.cards import JACK
from cardnight.engine.puzzles import Puzzle
from cardnight.games.face_cards.grid import CELLS, FACES, NOBODY, is_face, owner_of
from cardnight.games.face_cards.rules import FaceCards
from cardnight.games.face_cards.tallies import ONE, Tally, count_in, overlap, ranks_in, size_of_tally, tens_of

_TALLY_BITS: Final = 40
_TALLY: Final = (1 << _TALLY_BITS) - 1
_PINS_SHIFT: Final = _TALLY_BITS + 6
ONE_PLACED: Final = 1 << _TALLY_BITS
#: The state after a face card has found no cell. More cards are placed in it than any win has.
BLOCKED: Final = -1


def placed_in(state: int) -> int:
    return state >> _TALLY_BITS & 63


def numbers_in(state: int) -> Tally:
    return state & _TALLY


def held_by(state: int, owner: int) -> Tally:
    """The cards pinned to this face rank's edge; for `NOBODY`, all the others."""
    if owner == NOBODY:
        return numbers_in(state) - sum([held_by(state, face) for face in FACES])
    return state >> _PINS_SHIFT + _TALLY_BITS * (owner - JACK) & _TALLY


def held(rank: int, owner: int) -> int:
    """What a card of this rank adds to a state, in a cell of this owner's."""
    one = ONE[rank]
    return one if owner == NOBODY else one | one << _PINS_SHIFT + _TALLY_BITS * (owner - JACK)


def without(state: int, ten: Tally, pins_first: bool) -> list[int]:
    """The states that are left by each way of picking these ranks from the edges and the middle."""
    states = [state]
    for rank in ranks_in(ten):
        further: list[int] = []
        for before in states:
            owners = [face for face in FACES if count_in(held_by(before, face), rank)]
            if not owners or (not pins_first and count_in(held_by(before, NOBODY), rank)):
                owners.append(NOBODY)
            further += [before - held(rank, owner) for owner in owners]
        states = list(dict.fromkeys(further))
    return states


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
        self._tallies = [0]
        self._faces = [len([card for card in table.tops() if is_face(card)])]
        for card in coming:
            self._tallies.append(self._tallies[-1] + ONE[card.rank])
            self._faces.append(self._faces[-1] + is_face(card))
        self.start = sum([held(card.rank, owner_of(at)) for at in CELLS for card in table.cell(at).cards])

    def steps(self, state: Any) -> list[Any]:
        now: int = state
        if now == BLOCKED:
            return []
        tens = self.tens.within(numbers_in(now))
        if now >> _PINS_SHIFT:
            pins = numbers_in(now) - held_by(now, NOBODY)
            found: list[Any] = []
            for ten in tens:
                # A pin can only be in the way, so it goes before any other card of its rank.
                found += without(now, ten, True) if overlap(ten, pins) else [now - ten]
        else:
            found = [now - ten for ten in tens]
        filled = self.filled(now)
        return found if filled == now else [*found, filled]

    def is_won(self, state: Any) -> bool:
        return placed_in(state) == len(self.coming)

    def free_cells(self, state: int) -> int:
        return len(CELLS) - self._faces[placed_in(state)] - size_of_tally(numbers_in(state))

    def free_on_edge(self, state: int, face: int) -> int:
        """Each face card still to come has a cell waiting, unless a pin is in it."""
        return self.coming[placed_in(state) :].count(face) - size_of_tally(held_by(state, face))

    def filled(self, state: int) -> int:
        """The state once cards have been turned into every free cell, or the last face card has come."""
        placed = placed_in(state)
        end = min(placed + self.free_cells(state), len(self.coming))
        after = state + self._tallies[end] - self._tallies[placed] + (end - placed << _TALLY_BITS)
        if state >> _PINS_SHIFT and self._faces[end] > self._faces[placed]:
            for face in FACES:
                if self.free_on_edge(after, face) < 0:
                    return BLOCKED
        return after
