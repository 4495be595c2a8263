"""How often each seat has been called, and how often it was found to have padded a claim with other cards."""

from typing import Final, final

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.memory import Memory
from cardnight.engine.rules.setup import Setup
from cardnight.games.bs.claims import Claim, is_true
from cardnight.games.bs.events import Called, Claimed

_USUAL_CALLING: Final = 0.25
_USUAL_PADDING: Final = 0.35
#: What is usual counts for as much as this many claims that were seen.
_PRIOR: Final = 2.0
#: Callers may be picking on one seat, so its own claims say more than the others'.
_OWN_WEIGHT: Final = 3


@final
class Tendencies(Memory):
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._claims = [0] * setup.players
        self._called = [0] * setup.players
        #: Of the called claims that had the rank in them: those that were true, and those that were not.
        self._plain = [0] * setup.players
        self._padded = [0] * setup.players

    def observe(self, event: Event) -> None:
        if isinstance(event, Claimed):
            self._claims[event.seat] += 1
        elif isinstance(event, Called):
            self._called[event.claimer] += 1
            if is_true(Claim(event.claimer, event.rank, event.size), event.cards):
                self._plain[event.claimer] += 1
            elif event.rank in [card.rank for card in event.cards]:
                self._padded[event.claimer] += 1

    def copy(self) -> "Tendencies":
        twin = Tendencies(self._setup)
        twin._claims, twin._called = self._claims.copy(), self._called.copy()
        twin._plain, twin._padded = self._plain.copy(), self._padded.copy()
        return twin

    def calling(self, seat: int) -> float:
        """How likely a claim by this seat is to be called."""
        called = sum(self._called) + (_OWN_WEIGHT - 1) * self._called[seat]
        claims = sum(self._claims) + (_OWN_WEIGHT - 1) * self._claims[seat]
        return (called + _PRIOR * _USUAL_CALLING) / (claims + _PRIOR)

    def padding(self, seat: int) -> float:
        """How likely this seat is to lie even when it has the rank."""
        padded = self._padded[seat]
        return (padded + _PRIOR * _USUAL_PADDING) / (padded + self._plain[seat] + _PRIOR)
