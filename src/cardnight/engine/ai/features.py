"""Judging a position by its features, each with a weight that scripts/fit_solitaires.py has learnt."""

from typing import Final, TypeAlias, final

from cardnight.engine.ai.weights import weights_beside

#: What is true of one position, as places in a list of weights.
Features: TypeAlias = list[int]

#: Weights are written as whole numbers, so that their sums are exact in every build.
UNITS_PER_LOG_ODDS: Final = 500
#: More than any position that is judged by its features can be worth.
WON: Final = 1e9


@final
class Feature:
    """Up to four counts, with a weight for each combination. One that is too large counts as the largest."""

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
class FeatureTable:
    """Hands out the places in one game's list of weights."""

    def __init__(self) -> None:
        self.size = 0

    def add(self, first: int, second: int = 1, third: int = 1, fourth: int = 1) -> Feature:
        """A new feature, given how many values each of its counts can have."""
        feature = Feature(self.size, first, second, third, fourth)
        self.size += first * second * third * fourth
        return feature


def feature_weights(module: str, name: str) -> list[float]:
    return [float(weight) for weight in weights_beside(module, name)]


def worth(features: Features, weights: list[float]) -> float:
    """The log-odds of winning, in the weights' units."""
    total = 0.0
    for place in features:
        total += weights[place]
    return total
