"""Estimates with their 95% intervals."""

from math import sqrt
from typing import NamedTuple

_Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def as_percent(self, places: int = 1) -> str:
        return f"{self.value:.{places}%} [{100 * self.low:.{places}f}, {100 * self.high:.{places}f}]"


def share(hits: float, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    value, room = hits / trials, _Z * _Z / trials
    centre = (value + room / 2) / (1 + room)
    reach = _Z * sqrt(value * (1 - value) / trials + room / (4 * trials)) / (1 + room)
    return Estimate(value, max(centre - reach, 0.0), min(centre + reach, 1.0))


def mean(total: float, squares: float, count: int) -> Estimate:
    """From the sum of some independent figures, and the sum of their squares."""
    value = total / max(count, 1)
    reach = _Z * sqrt(max(squares - total * value, 0.0) / max(count * (count - 1), 1))
    return Estimate(value, value - reach, value + reach)
