"""How long a search may go on."""

from collections.abc import Callable
from typing import final


@final
class Budget:
    """In playouts, so that seeded runs repeat; or in seconds, by a clock that the caller lends; or both.

    With neither, each game's usual number of playouts is the budget.
    """

    def __init__(
        self,
        iterations: int | None = None,
        seconds: float | None = None,
        clock: Callable[[], float] = float,
    ) -> None:
        self.iterations = iterations
        self.seconds = seconds
        self.clock = clock


@final
class Meter:
    """One decision's use of a budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._began = budget.clock()

    def used(self, playouts: int, usual_playouts: int) -> float:
        """The part that is gone, from 0 to 1 or more."""
        budget = self._budget
        if budget.seconds is None:
            return playouts / (budget.iterations or usual_playouts)
        by_time = (budget.clock() - self._began) / budget.seconds
        return by_time if budget.iterations is None else max(by_time, playouts / budget.iterations)
