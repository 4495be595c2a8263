"""Making a race fair, by delaying each seat's grabs and calls to match the slowest connection.

So they are played in the order in which they would have arrived had everyone the same connection.
"""

from collections import deque
from statistics import median

from cardnight.tables.play.state import TableState

LONGEST_DELAY_FORGIVEN = 0.3
HEAD_STARTS = (0.0, 0.5, 1.0)

_ROUND_TRIPS_KEPT = 5


class RaceHandicaps:
    def __init__(self) -> None:
        self._round_trips: dict[int, deque[float]] = {}

    def note_round_trip(self, seat: int, seconds: float) -> None:
        """A slow seat both sees late and is heard late, so it is the whole round trip that counts."""
        self._round_trips.setdefault(seat, deque(maxlen=_ROUND_TRIPS_KEPT)).append(seconds)

    def delay(self, seat: int) -> float:
        return min(median(self._round_trips.get(seat, [0.0])), LONGEST_DELAY_FORGIVEN)

    def window(self, state: TableState) -> float:
        """How long after a grab one that counts as earlier could still arrive."""
        return max([self._allowance(state, seat) for seat in state.people], default=0.0)

    def hold_for(self, state: TableState, seat: int) -> float:
        return self.window(state) - (self._allowance(state, seat) if seat in state.people else 0.0)

    def _allowance(self, state: TableState, seat: int) -> float:
        return self.delay(seat) + state.seats[seat].head_start
