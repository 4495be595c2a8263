"""Reading which mix of habits a rival has, from the signs that its play gives."""

from typing import Final, final

from cardnight.engine.ai.explanations import Explanations

#: A seat's first few turns of a hand are counted apart, as the same sign means something else later.
_EARLY_TURNS: Final = 4
#: At first, the odds of `normal`'s character against any one other.
_ODDS_OF_NORMAL: Final = 4.0
#: A sign counts for only this much, since signs overlap and nobody is quite any one character.
_TRUST: Final = 0.5


@final
class Signs:
    """For each of some named things, how often a seat could have done it, and how often it did."""

    def __init__(self) -> None:
        self.could: dict[str, int] = {}
        self.did: dict[str, int] = {}

    def note(self, name: str, turns_had: int, did: bool) -> None:
        sign = name + (", early" if turns_had < _EARLY_TURNS else ", later")
        self.could[sign] = self.could.get(sign, 0) + 1
        self.did[sign] = self.did.get(sign, 0) + int(did)


@final
class Characters:
    """A character is one mix of a game's habits. They go by number, and the first is `normal`'s.

    `rates` says how often each character gives each sign, and `likelihoods` has a list for each character.
    """

    def __init__(self, rates: dict[str, list[float]], likelihoods: list[list[int]]) -> None:
        self._rates = rates
        self.likelihoods = likelihoods

    def explain(self, signs: Signs) -> Explanations:
        read = Explanations([_ODDS_OF_NORMAL] + [1.0] * (len(self.likelihoods) - 1))
        for sign, did in signs.did.items():
            read = read.after_trials(self._rates[sign], _TRUST * did, _TRUST * (signs.could[sign] - did))
        return read
