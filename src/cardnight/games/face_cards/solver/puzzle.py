"""Face Cards On The Edge for the solver.

With the deck known, cells can nearly always be chosen afterwards: a win of the loose grid is copied by
giving its cards cells. Where the cards already in the grid prevent that, the search goes a card at a time.
"""

from itertools import pairwise
from typing import Any

from cardnight.engine.ai.solver import Line, Puzzle, Search
from cardnight.engine.cards.cards import JACK
from cardnight.engine.rules.solitaire import PLAYER
from cardnight.games.face_cards.grid import FACES, NOBODY, owner_of
from cardnight.games.face_cards.rules import REMOVE, RESUME, FaceCards
from cardnight.games.face_cards.solver.cell_assignment import NO_ROUND, UNASSIGNED, Stay, assign_cells
from cardnight.games.face_cards.solver.counts import ranks_in
from cardnight.games.face_cards.solver.loose_grid import LooseGrid
from cardnight.games.face_cards.solver.packed import (
    ALL_OWNERS,
    ONE_PLACED,
    cards_gone,
    held,
    held_by,
    numbers_in,
    placed_in,
    removed,
    without,
)


class FaceCardsPuzzle(Puzzle):
    """A state is the loose grid's with every card on an edge pinned, and whether a card must be placed."""

    def __init__(self, table: FaceCards) -> None:
        super().__init__(table)
        self._loose = LooseGrid(table)
        self.easier = self._loose
        self.start = (self._loose.start, bool(table.turned.cards))

    def steps(self, state: Any) -> list[Any]:
        grid: int = state[0]
        found: list[Any] = []
        if not state[1]:
            for ten in self._loose.tens.within(numbers_in(grid)):
                found += [(after, False) for after in without(grid, ten, pins_first=False)]
        rank = self._loose.coming[placed_in(grid)]
        for owner in dict.fromkeys(self._free(grid)):
            if rank < JACK or rank == owner:
                found.append(self._with_card(grid, rank, owner))
        return found

    def is_won(self, state: Any) -> bool:
        return self._loose.is_won(state[0])

    def eased(self, state: Any) -> Any:
        return self._loose.filled(state[0]) if state[1] else state[0]

    def lifted(self, state: Any, easier: Search) -> list[Any] | None:
        grid: int = state[0]
        grids: list[Any] = easier.path_from(self.eased(state))
        steps = self._with_cells([grid, *grids] if state[1] else grids)
        if steps is None:
            return None
        path = [state]
        for is_removal, stays in steps:
            if is_removal:
                path.append((path[-1][0] - sum([held(stay.rank, stay.owner) for stay in stays]), False))
            else:
                for stay in stays:
                    path.append(self._with_card(path[-1][0], stay.rank, stay.owner))
        return path

    def follow(self, path: list[Any], line: Line) -> None:
        table: FaceCards = line.table
        for (before, _), (after, _) in pairwise(path):
            if placed_in(after) == placed_in(before):
                line.play(REMOVE.of(cards_gone(table, before, after)))
                continue
            if not table.turned.cards:
                line.play(RESUME())
            rank = table.turned.top.rank
            for move in table.moves(PLAYER):
                if before + ONE_PLACED + held(rank, owner_of(move.number)) == after:
                    line.play(move)
                    break

    def _free(self, grid: int) -> list[int]:
        """The owner of each free cell, the middle first."""
        on_edges = [face for face in FACES for _ in range(self._loose.free_on_edge(grid, face))]
        return [NOBODY] * (self._loose.free_cells(grid) - len(on_edges)) + on_edges

    def _with_card(self, grid: int, rank: int, owner: int) -> Any:
        after = grid + ONE_PLACED + held(rank, owner)
        return after, self._loose.free_cells(after) > 0

    def _with_cells(self, grids: list[int]) -> list[tuple[bool, list[Stay]]] | None:
        """For each step of a loose win, whether it is a removal, and the cards that go or come."""
        stays = [Stay(0, owner, NO_ROUND) for owner in self._free(grids[0])]
        for empty_cell in stays:
            empty_cell.left = 0
        for owner in ALL_OWNERS:
            stays += [Stay(rank, owner, NO_ROUND) for rank in ranks_in(held_by(grids[0], owner))]
        steps: list[tuple[bool, list[Stay]]] = []
        rounds = 0
        for before, after in pairwise(grids):
            ranks = self._loose.coming[placed_in(before) : placed_in(after)]
            if ranks:
                batch = [Stay(rank, UNASSIGNED if rank < JACK else rank, rounds) for rank in ranks]
                steps.append((False, batch))
                stays += batch
                rounds += 1
            else:
                gone = removed(before, after)
                steps.append((True, [_take(stays, rank, owner, rounds) for rank, owner in gone]))
        return steps if assign_cells(stays, rounds) else None


def _take(stays: list[Stay], rank: int, owner: int, number: int) -> Stay:
    """End the oldest such stay in this round. A card that is not pinned may have no cell as yet."""
    for stay in stays:
        if stay.rank == rank and stay.left == NO_ROUND and max(stay.owner, NOBODY) == owner:
            stay.left = number
            return stay
    raise LookupError("No such card is in the grid.")
