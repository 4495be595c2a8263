"""Could I have won? Where in a recorded solitaire the last chance went."""

from collections.abc import Mapping
from time import monotonic
from typing import Any, NamedTuple

from cardnight.analysis.solver import Verdict, puzzle_of, solution_of
from cardnight.engine.notation.moves import Move
from cardnight.engine.replaying import checked_record, replay
from cardnight.games.catalogue import find_game


class Hindsight(NamedTuple):
    #: Of the deal: `lost` is that it never could be won.
    verdict: Verdict
    #: How many of the record's moves lead to the last position known to be winnable.
    kept: int
    #: The moves that win from there.
    moves: list[Move]
    #: Whether the record's next move is proved to have lost the game, or there is none.
    is_certain: bool


def last_winnable(record: Mapping[str, Any], seconds: float = 2.0) -> Hindsight:
    """A game that is lost stays lost, so the place is found by halving."""
    deadline = monotonic() + seconds
    checked = checked_record(record)
    info = find_game(checked["game"])
    puzzle_of(info)
    positions = [game.clone() for game in replay(info, checked)]
    best = solution_of(positions[0], seconds=seconds / 2)
    if best.verdict != "winnable":
        return Hindsight(best.verdict, 0, [], best.verdict == "lost")
    kept, beyond, is_certain = 0, len(positions), True
    while beyond - kept > 1:
        middle = (kept + beyond) // 2
        solution = solution_of(positions[middle], seconds=(deadline - monotonic()) / 2)
        if solution.verdict == "winnable":
            kept, best = middle, solution
        else:
            beyond, is_certain = middle, solution.verdict == "lost"
    return Hindsight("winnable", kept, best.moves, is_certain)
