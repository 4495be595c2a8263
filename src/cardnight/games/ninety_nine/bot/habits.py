"""Whether a rival saves its safe cards or wastes them, and so how many of them it holds."""

from math import comb, fsum
from typing import Final, final

from cardnight.engine.ai.explanations import Explanations
from cardnight.engine.cards.cards import DECK, size_of
from cardnight.engine.cards.randomness import Random
from cardnight.engine.journal.events import Event
from cardnight.games.ninety_nine.bot.policy import SAFE
from cardnight.games.ninety_nine.events import Counted
from cardnight.games.ninety_nine.rules import CARDS_DEALT, LIMIT

#: An explanation is how often the rival plays any of its cards, though it has a plain one that fits.
_CARELESSNESS: Final = [0.02, 0.4, 0.95]
_AT_FIRST: Final = Explanations([0.8, 0.14, 0.06])
_SAFE_SHARE: Final = size_of(SAFE) / len(DECK)
_PLAIN_VALUES: Final = [min(card.rank, 10) for card in DECK if not card.is_among(SAFE)]
#: The chance of being dealt each number of safe cards.
_AS_DEALT: Final = [
    comb(CARDS_DEALT, safe) * _SAFE_SHARE**safe * (1 - _SAFE_SHARE) ** (CARDS_DEALT - safe)
    for safe in range(CARDS_DEALT + 1)
]


@final
class Habit:
    def __init__(self, rounds: list[list[Event]], seat: int) -> None:
        self._explanations = _AT_FIRST
        #: For each explanation, the odds of each number of safe cards in the hand now.
        self._holdings: list[list[float]] = []
        for events in rounds:
            self._holdings = [_odds_after(events, seat, careless) for careless in _CARELESSNESS]
            self._explanations = self._explanations.after([fsum(odds) for odds in self._holdings])

    def carelessness(self) -> float:
        return self._explanations.mean(_CARELESSNESS)

    def guess(self, random: Random) -> tuple[float, int]:
        """One explanation, and how many safe cards a full hand has under it."""
        at = self._explanations.pick(random)
        return _CARELESSNESS[at], Explanations(self._holdings[at]).pick(random)


def _odds_after(events: list[Event], seat: int, careless: float) -> list[float]:
    """For each number of safe cards, the chance that the seat played as it did and now has so many."""
    odds, total = _AS_DEALT, 0
    for event in events:
        if isinstance(event, Counted):
            if event.seat == seat:
                odds = _after_a_play(odds, total, event.card.is_among(SAFE), careless)
            total = event.total
    return odds


def _after_a_play(odds: list[float], total: int, was_safe: bool, careless: float) -> list[float]:
    too_big = len([value for value in _PLAIN_VALUES if total + value > LIMIT]) / len(_PLAIN_VALUES)
    after = [0.0] * len(odds)
    for safe in range(int(was_safe), CARDS_DEALT + int(was_safe)):
        plays_plain = (1 - too_big ** (CARDS_DEALT - safe)) * (1 - careless * safe / CARDS_DEALT)
        chance, kept = odds[safe] * (1 - plays_plain if was_safe else plays_plain), safe - int(was_safe)
        after[kept] += chance * (1 - _SAFE_SHARE)
        after[kept + 1] += chance * _SAFE_SHARE
    return after
