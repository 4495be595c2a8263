"""Estimates with their 95% intervals."""

from math import inf, sqrt
from typing import NamedTuple

_Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def as_percent(self, places: int = 1, sign: str = "") -> str:
        return f"{self.value:{sign}.{places}%}{self._brackets(100, places)}"

    def as_figure(self, sign: str = "") -> str:
        places = 1 if abs(self.value) >= 10 else 2
        return f"{self.value:{sign}.{places}f}{self._brackets(1, places)}"

    def _brackets(self, scale: int, places: int) -> str:
        return "" if self.high == inf else f" [{scale * self.low:.{places}f}, {scale * self.high:.{places}f}]"


def share(hits: float, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    value, room = hits / trials, _Z * _Z / trials
    centre = (value + room / 2) / (1 + room)
    reach = _Z * sqrt(value * (1 - value) / trials + room / (4 * trials)) / (1 + room)
    return Estimate(value, max(centre - reach, 0.0), min(centre + reach, 1.0))


def mean(total: float, squares: float, count: int) -> Estimate:
    """From the sum of some independent figures, and the sum of their squares.

    A single figure says nothing of their spread, so its interval has no ends.
    """
    value = total / max(count, 1)
    reach = _Z * sqrt(max(squares - total * value, 0.0) / (count * (count - 1))) if count > 1 else inf
    return Estimate(value, value - reach, value + reach)
