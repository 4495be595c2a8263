"""Reading a rival's habit from its play, with several explanations in play at once."""

import math
from typing import final

from cardnight.engine.cards.randomness import Random


@final
class Explanations:
    """The chance of each way that a rival may be playing. Every list here has one figure for each way.

    It never changes, so the copies of a memory can share one.
    """

    def __init__(self, odds: list[float]) -> None:
        whole = math.fsum(odds)
        self._chances = [each / whole for each in odds]

    def after(self, likelihoods: list[float]) -> "Explanations":
        """Once something has been seen, given how likely each explanation made it."""
        return Explanations([chance * likelihoods[at] for at, chance in enumerate(self._chances)])

    def after_trials(self, rates: list[float], did: float, did_not: float) -> "Explanations":
        """Once the rival has done a thing so many times, and not done it so many."""
        return self.after([math.pow(rate, did) * math.pow(1 - rate, did_not) for rate in rates])

    def mean(self, figures: list[float]) -> float:
        mean = 0.0
        for at, chance in enumerate(self._chances):
            mean += chance * figures[at]
        return mean

    def pick(self, random: Random) -> int:
        """The place of one, each as often as it is likely."""
        left = 1.0
        for at, chance in enumerate(self._chances):
            if random.happens(chance / max(left, chance)):
                return at
            left -= chance
        return 0


@final
class Tendency:
    """How often a rival does one thing when it could. Each explanation is a rate, with its odds at first.

    No rate may be 0 or 1, since people change their minds.
    """

    def __init__(self, odds_of_rates: dict[float, float]) -> None:
        self._rates = list(odds_of_rates)
        self._explanations = Explanations(list(odds_of_rates.values()))

    def after(self, did: float, did_not: float) -> "Tendency":
        read = Tendency(dict.fromkeys(self._rates, 1.0))
        read._explanations = self._explanations.after_trials(self._rates, did, did_not)
        return read

    def rate(self) -> float:
        return self._explanations.mean(self._rates)

    def pick(self, random: Random) -> float:
        """One explanation's rate, to go by throughout a sample."""
        return self._rates[self._explanations.pick(random)]
