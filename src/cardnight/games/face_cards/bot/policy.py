"""Try each kind of cell, or each choice of sets, and leave the grid that looks best."""

from typing import Final, final

from cardnight.engine.ai.features import WON, Features, feature_weights, worth
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.face_cards.bot.features import FeatureFinder
from cardnight.games.face_cards.grid import FACES, NOBODY, cells_for, owner_of
from cardnight.games.face_cards.rules import PLACE, REMOVE, RESUME, FaceCards
from cardnight.games.face_cards.solver.packed import cards_gone, grid_of, held, held_by, numbers_in, without

_WEIGHTS: Final = {sets: feature_weights(__name__, sets) for sets in ("any", "pairs")}
#: How many grids are kept in mind after each further set is removed.
_BREADTH: Final = 3
_NEARLY_FULL: Final = 3


def choose(table: FaceCards, seat: int, moves: list[Move], random: Random) -> Move | None:
    return best_move(table, _WEIGHTS[table.setup.word("sets")])[0]


def best_move(table: FaceCards, weights: list[float]) -> tuple[Move, Features]:
    """The best move; and unless it is a removal, the features of the grid that it leaves."""
    judge, grid = _Judge(table, weights), grid_of(table)
    if not table.turned.cards:
        first = judge.first_removal(grid, table.is_full())
        return (
            (RESUME(), judge.features(grid))
            if first == grid
            else (REMOVE.of(cards_gone(table, grid, first)), [])
        )
    card = table.turned.top
    best, best_features, most = 0, [0], -WON
    tried: list[int] = []
    for cell in _prudent(table.free_among(cells_for(card))):
        if owner_of(cell) not in tried:
            tried.append(owner_of(cell))
            features = judge.features(grid + held(card.rank, owner_of(cell)))
            if worth(features, weights) > most:
                best, best_features, most = cell, features, worth(features, weights)
    return PLACE(number=best), best_features


def _prudent(cells: list[int]) -> list[int]:
    """Until the grid is nearly full, a number card spares an edge's last cell if it can."""
    if len(cells) <= _NEARLY_FULL:
        return cells
    owners = [owner_of(cell) for cell in cells]
    return [cell for cell in cells if owner_of(cell) == NOBODY or owners.count(owner_of(cell)) > 1]


@final
class _Judge:
    def __init__(self, table: FaceCards, weights: list[float]) -> None:
        self._finder = FeatureFinder(table)
        self._weights = weights

    def features(self, grid: int) -> Features:
        edges = [held_by(grid, face) for face in FACES]
        return self._finder.features(numbers_in(grid) - edges[0] - edges[1] - edges[2], edges)

    def first_removal(self, grid: int, is_full: bool) -> int:
        """The grid after the first of the best removals to be found; as it is, if none is best."""
        best, most = grid, -WON if is_full else worth(self.features(grid), self._weights)
        lines = [(0.0, grid, grid)]
        while lines:
            further: dict[int, tuple[float, int, int]] = {}
            for _, first, before in lines:
                for ten in self._finder.tens.within(numbers_in(before)):
                    for after in without(before, ten, pins_first=True):
                        if after not in further:
                            value = worth(self.features(after), self._weights)
                            further[after] = (value, after if before == grid else first, after)
            lines = sorted(further.values(), reverse=True)[:_BREADTH]
            if lines and lines[0][0] > most:
                most, best = lines[0][0], lines[0][1]
        return best
