"""Judging a position by its traits, each with a weight that scripts/fit_solitaires.py has learnt."""

from typing import Final, TypeAlias, final

#: The places in a list of weights of all that is true of one position.
Traits: TypeAlias = list[int]

#: Weights are written as whole numbers, so that their sums are exact in every build.
UNITS_PER_LOG_ODDS: Final = 500
#: More than any position that is judged by its traits can be worth.
WON: Final = 1e9


@final
class Trait:
    """Up to four counts taken together. A count that is too large is taken as the largest."""

    def __init__(self, start: int, first: int, second: int, third: int, fourth: int) -> None:
        self._start = start
        self._first = first
        self._second = second
        self._third = third
        self._fourth = fourth

    def at(self, first: int, second: int = 0, third: int = 0, fourth: int = 0) -> int:
        place = first if first < self._first else self._first - 1
        place = place * self._second + (second if second < self._second else self._second - 1)
        place = place * self._third + (third if third < self._third else self._third - 1)
        return self._start + place * self._fourth + (fourth if fourth < self._fourth else self._fourth - 1)


@final
class Scheme:
    """Hands out the places in one game's list of weights."""

    def __init__(self) -> None:
        self.size = 0

    def trait(self, first: int, second: int = 1, third: int = 1, fourth: int = 1) -> Trait:
        """Given how many values each of its counts can have."""
        trait = Trait(self.size, first, second, third, fourth)
        self.size += first * second * third * fourth
        return trait


def weights_in(text: str) -> list[float]:
    return [float(word) for word in text.split()]


def worth(traits: Traits, weights: list[float]) -> float:
    """The log-odds of winning, in the weights' units."""
    total = 0.0
    for place in traits:
        total += weights[place]
    return total
