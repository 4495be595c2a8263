"""The time for which a server has been awake. Nobody can move while the laptop that runs it sleeps."""

import asyncio
import time
from math import inf

_TICK = 1.0
#: A longer gap between two looks at the clock was a sleep.
_LONGEST_GAP = 10.0


class Uptime:
    """Systems disagree on whether `time.monotonic` runs during sleep, so this watches the wall clock."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._looked_at = time.time()
        #: When each sleep began, by the wall clock, and its length.
        self._sleeps: list[tuple[float, float]] = []
        self._woke_at = -inf

    async def keep_ticking(self) -> None:
        while True:
            self.now()
            await asyncio.sleep(_TICK)

    def now(self) -> float:
        """Seconds awake since the server started."""
        before, self._looked_at = self._looked_at, time.time()
        gap = self._looked_at - before
        if gap > _LONGEST_GAP:
            self._sleeps.append((before, gap))
            self._woke_at = self._seconds
        elif gap > 0:
            self._seconds += gap
        return self._seconds

    def since_waking(self) -> float:
        return self.now() - self._woke_at

    def slept_since(self, moment: float) -> float:
        """Seconds spent asleep since this moment on the wall clock."""
        self.now()
        return sum(min(length, max(began + length - moment, 0.0)) for began, length in self._sleeps)
