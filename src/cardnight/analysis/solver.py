"""Whether a solitaire can be won by someone who knows every card."""

import sys
from collections.abc import Callable
from time import monotonic
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from cardnight.engine.ai.solver import Allowance, Puzzle, Search, Undecided
from cardnight.engine.errors import listing
from cardnight.engine.game import Game
from cardnight.engine.info import GameInfo
from cardnight.engine.notation.moves import Move
from cardnight.games.catalogue import all_games

Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]

USUAL_STATES: Final = 500_000


class Solution(NamedTuple):
    verdict: Verdict
    #: The moves that win, if the verdict is `winnable`.
    moves: list[Move]
    #: How many states the search looked at.
    states: int = 0


def solution_of(game: Game, states: int | None = None, seconds: float | None = None) -> Solution:
    if not isinstance(game, Game):
        raise ValueError(f"Only a game can be solved, not a {type(game).__name__}: it takes every card.")
    make_puzzle = puzzle_of(game.info)
    if game.is_over:
        return Solution("winnable" if game.winners else "lost", [])
    if seconds is None:
        allowance = Allowance(states or USUAL_STATES)
    else:
        deadline = monotonic() + seconds
        allowance = Allowance(states or sys.maxsize, lambda: monotonic() >= deadline)
    try:
        moves = Search(make_puzzle(game.position), allowance).winning_line()
    except Undecided:
        return Solution("unknown", [], allowance.spent)
    return Solution("lost" if moves is None else "winnable", moves or [], allowance.spent)


def solitaires() -> list[GameInfo]:
    return [info for info in all_games() if info.puzzle is not None]


def puzzle_of(info: GameInfo) -> Callable[[Any], Puzzle]:
    """Raises `ValueError` for a game that is not a solitaire."""
    if info.puzzle is None:
        ids = listing([solitaire.id for solitaire in solitaires()], "and")
        raise ValueError(f"{info.name} is not a solitaire; those are {ids}.")
    return info.puzzle
