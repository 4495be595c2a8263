"""How the players have behaved lately, from the lines of the log that every view carries."""

import re
from typing import Final, final

from cardnight.engine.cards.cards import RANKS, Card, card_set, of_rank
from cardnight.engine.journal.recalling import cards_in, reader_of
from cardnight.games.bs.claims import Claim, is_true, worded
from cardnight.games.bs.rules import BS, CALLS, CLAIMS, COUNT

_CLAIM: Final = reader_of(CLAIMS)
_CALL: Final = reader_of(CALLS)
_SIZES_AND_RANKS: Final = {worded(size, rank): (size, rank) for size in COUNT.values for rank in RANKS}

_USUAL_CALLING: Final = 0.25
_USUAL_PADDING: Final = 0.35
#: What is usual counts for as much as this many claims that were seen.
_PRIOR: Final = 2.0
#: Callers may be picking on one seat, so its own claims say more than the others'.
_OWN_WEIGHT: Final = 3


@final
class Habits:
    def __init__(self, table: BS) -> None:
        self._claims = [0] * table.players
        self._called = [0] * table.players
        #: Of the called claims that had the rank in them: those that were true, and those that were not.
        self._plain = [0] * table.players
        self._padded = [0] * table.players
        claim: re.Match[str] | None = None
        for line in table.journal.recent_lines():
            if made := _CLAIM.match(line):
                claim = made
                self._claims[int(made[1])] += 1
            elif claim and (call := _CALL.match(line)):
                size, rank = _SIZES_AND_RANKS[claim[2]]
                self._note_call(Claim(int(claim[1]), rank, size), cards_in(call[2]))

    def _note_call(self, claim: Claim, shown: list[Card]) -> None:
        self._called[claim.seat] += 1
        if is_true(claim, shown):
            self._plain[claim.seat] += 1
        elif card_set(shown) & of_rank(claim.rank):
            self._padded[claim.seat] += 1

    def calling(self, seat: int) -> float:
        """How likely a claim by this seat is to be called."""
        called = sum(self._called) + (_OWN_WEIGHT - 1) * self._called[seat]
        claims = sum(self._claims) + (_OWN_WEIGHT - 1) * self._claims[seat]
        return (called + _PRIOR * _USUAL_CALLING) / (claims + _PRIOR)

    def padding(self, seat: int) -> float:
        """How likely this seat is to lie even when it has the rank."""
        return (self._padded[seat] + _PRIOR * _USUAL_PADDING) / (
            self._padded[seat] + self._plain[seat] + _PRIOR
        )
