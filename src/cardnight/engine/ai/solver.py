"""What a solitaire tells the solver, and the one search that solves them all."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.solitaire import PLAYER, Solitaire

#: Past this many dead ends or wins a search forgets them, which costs time but never changes an answer.
_MOST_REMEMBERED: Final = 400_000
_STATES_BETWEEN_LOOKS: Final = 64


@mypyc_attr(allow_interpreted_subclasses=True)
class Puzzle:
    """A position with every card known, boiled down to states: any hashable values.

    A step from one state to the next may stand for many moves, and a step may be left out if another
    is sure to do as well. No state may lead back to itself.
    """

    def __init__(self, table: Solitaire) -> None:
        #: The position to solve. A puzzle must not change it.
        self.table = table
        self.start: Any = 0
        #: A game that can be won wherever this one can, and is quicker to search. See `eased`.
        self.easier: Puzzle | None = None

    def steps(self, state: Any) -> list[Any]:
        """The states that can follow, the most promising first."""
        raise NotImplementedError

    def is_won(self, state: Any) -> bool:
        raise NotImplementedError

    def follow(self, path: list[Any], line: "Line") -> None:
        """Play the moves that these states stand for. They lead from `start` to a win."""
        raise NotImplementedError

    def eased(self, state: Any) -> Any:
        """This state, translated into one of the `easier` puzzle."""
        raise NotImplementedError

    def lifted(self, state: Any, easier: "Search") -> list[Any] | None:
        """A short cut: the states that win from here by copying the easier game's win, if they can."""
        return None

    def exact_odds(self) -> float | None:
        """The chance of winning a new deal under these rules, where no choice matters and it is known."""
        return None


@final
class Line:
    """Moves, each checked by the real rules on a copy of the table."""

    def __init__(self, table: Solitaire) -> None:
        self.table: Any = table.copy()
        self.table.journal.is_watched = False
        self.moves: list[Move] = []

    def play(self, move: Move) -> None:
        table: Solitaire = self.table
        why_not = table.why_not(PLAYER, move)
        if why_not is not None:
            raise RuntimeError(f"The solver's move '{move}' is not legal. {why_not}")
        table.apply(PLAYER, move)
        self.moves.append(move)


@mypyc_attr(allow_interpreted_subclasses=True)
class Foregone(Puzzle):
    """A game in which no choice matters, so that playing it is solving it."""

    def steps(self, state: Any) -> list[Any]:
        return []

    def is_won(self, state: Any) -> bool:
        line = Line(self.table)
        self.follow([state], line)
        return bool(line.table.winners)

    def follow(self, path: list[Any], line: Line) -> None:
        while not line.table.is_over:
            line.play(line.table.moves(PLAYER)[0])


@mypyc_attr(native_class=False)
class Undecided(Exception):
    """The search's allowance ran out."""


@final
class Allowance:
    """How many states may be looked at, and optionally a way to tell that time is up."""

    def __init__(self, states: int, is_late: Callable[[], bool] = bool) -> None:
        self.spent = 0
        self._states = states
        self._is_late = is_late
        self._next_look = _STATES_BETWEEN_LOOKS

    def spend(self, states: int) -> None:
        if self.spent + states > self._states:
            raise Undecided
        self.spent += states
        if self.spent >= self._next_look:
            self._next_look = self.spent + _STATES_BETWEEN_LOOKS
            if self._is_late():
                raise Undecided


@final
class Search:
    """Depth first, remembering which states are lost and which step wins from the others."""

    def __init__(self, puzzle: Puzzle, allowance: Allowance) -> None:
        self._puzzle = puzzle
        self._allowance = allowance
        self._easier: Search | None = None if puzzle.easier is None else Search(puzzle.easier, allowance)
        self._lost: set[object] = set()
        self._winning_step: dict[object, object] = {}

    def can_win(self, state: object) -> bool:
        """Raises `Undecided` rather than guess."""
        if state in self._winning_step:
            return True
        if state in self._lost:
            return False
        self._allowance.spend(1)
        if self._puzzle.is_won(state) or self._finds_a_step(state):
            return True
        if len(self._lost) >= _MOST_REMEMBERED:
            self._lost.clear()
        self._lost.add(state)
        return False

    def path_from(self, state: object) -> list[object]:
        """The states from one that `can_win` to the win."""
        path = [state]
        while path[-1] in self._winning_step:
            path.append(self._winning_step[path[-1]])
        self._allowance.spend(len(path) - 1)
        return path

    def winning_line(self) -> list[Move] | None:
        """The moves that win from the puzzle's start, or None if none do."""
        puzzle = self._puzzle
        if not self.can_win(puzzle.start):
            return None
        line = Line(puzzle.table)
        puzzle.follow(self.path_from(puzzle.start), line)
        if not line.table.winners:
            raise RuntimeError("The solver's moves do not win.")
        return line.moves

    def _finds_a_step(self, state: object) -> bool:
        puzzle, easier = self._puzzle, self._easier
        if easier is not None:
            if len(easier._winning_step) >= _MOST_REMEMBERED:
                easier._winning_step.clear()
            if not easier.can_win(puzzle.eased(state)):
                return False
            path = puzzle.lifted(state, easier)
            if path is not None:
                self._winning_step.update(pairwise(path))
                return True
        for after in puzzle.steps(state):
            if after not in self._lost and self.can_win(after):
                self._winning_step[state] = after
                return True
        return False
