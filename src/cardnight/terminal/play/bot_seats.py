"""The bots at a match."""

from cardnight.bots.levels import Bot
from cardnight.bots.outside import any_bot, described
from cardnight.bots.turns import checked_choice
from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.host.bot_pace import hurried
from cardnight.terminal.seats import Seat


class BotSeats:
    def __init__(self, seats: list[Seat], seed: str | None) -> None:
        self._seats = seats
        self._seed = seed
        self._bots: dict[int, Bot] = {
            number: self._made(number, seat.bot) for number, seat in enumerate(seats) if seat.bot is not None
        }
        #: What has gone wrong with a bot since people were last told.
        self.troubles: list[str] = []

    def choice(self, view: View) -> Move | None:
        try:
            return checked_choice(self._bots[view.viewer], view) if view.legal_moves else None
        except (Exception, SystemExit) as error:
            name = self._seats[view.viewer].name
            self.troubles.append(f"{name}'s bot failed, so normal chose that move. {described(error)}")
            return self._made(view.viewer, "normal").choose(view)

    def hurry(self) -> None:
        """Swaps in bots that do not search, so that skipping to the end is quick."""
        for number in self._bots:
            if (level := hurried(self._seats[number].bot)) != self._seats[number].bot:
                self._bots[number] = self._made(number, level)

    def _made(self, seat: int, name: str) -> Bot:
        return any_bot(name, None if self._seed is None else f"{self._seed}/{seat}", None)
