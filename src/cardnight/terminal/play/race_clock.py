"""The bots' clock in a game where everyone plays at once."""

from cardnight.host.bot_pace import time_to_react
from cardnight.terminal.play.match import Match


class RaceClock:
    """Time passes only through `advance`, so it can follow a real clock or the lines of a pipe."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._pace = match.game.info.pace
        self._now = 0.0
        bots = match.in_random_order([seat for seat in range(match.game.players) if seat not in match.people])
        self._due = {seat: self._about(self._pace.think) for seat in bots}
        #: The bots that have noticed something, and are reaching for it.
        self._reacting: set[int] = set()

    def advance(self, seconds: float) -> None:
        self._now += seconds
        result = self._match.game.position.result
        while self._due and not self._match.game.is_over and self._match.game.position.result is result:
            seat = min(self._due, key=self._due.__getitem__)
            if self._due[seat] > self._now:
                return
            self._due[seat] += self._about(self._act(seat))

    def _act(self, seat: int) -> float:
        """Lets a bot move, or start reacting. Returns the seconds until it acts again."""
        move = self._match.bot_choice(seat)
        if move is not None and move.verb in self._pace.reaction and seat not in self._reacting:
            self._reacting.add(seat)
            return time_to_react(self._pace, move.verb, self._match.seats[seat].bot)
        self._reacting.discard(seat)
        if move is not None:
            self._match.play(move, seat)
        return self._pace.think

    def _about(self, seconds: float) -> float:
        return seconds * (100 + self._match.random.below(40)) / 100
