"""A game with its players and its save."""

from collections.abc import Sequence

from cardnight.api import from_record
from cardnight.engine.cards.randomness import stream
from cardnight.engine.errors import IllegalMove
from cardnight.engine.game import Game
from cardnight.engine.notation.moves import Move
from cardnight.host.due import Asking, Company, Due, what_is_due
from cardnight.terminal.play.bot_seats import BotSeats
from cardnight.terminal.saves import Save
from cardnight.terminal.seats import Seat


class Match:
    def __init__(
        self, game: Game, seats: list[Seat], save: Save, seed: str | None = None, allows_hints: bool = True
    ) -> None:
        self.game = game
        self.seats = seats
        self.file = save
        self.allows_hints = allows_hints and not game.info.pace.is_race
        self.random = stream("schedule", seed)
        self.people = [number for number, seat in enumerate(seats) if seat.bot is None]
        self.bots = BotSeats(seats, seed)
        self._is_saved = False
        #: The seat that moved last, and the verb of its move.
        self.last_mover, self.last_verb = -1, ""
        #: The seats, people's and bots', that have let a chance go since the last move.
        self.have_let_go: set[int] = set()
        self._note_moves(0)

    @property
    def length(self) -> int:
        return self.game.position.journal.steps.length

    @property
    def results(self) -> int:
        """How many hands have ended."""
        result = self.game.position.result
        return 0 if result is None else result.number

    @property
    def due(self) -> Due:
        company = Company(self.people, Asking.EVERYONE, self.have_let_go, self.last_mover)
        return what_is_due(self.game, company)

    def automatic_move(self, seat: int) -> str | None:
        return self.game.view(seat).scene().automatic

    def people_still_in(self) -> list[int]:
        return [seat for seat in self.people if not self.game.position.is_out(seat)]

    def in_random_order(self, seats: Sequence[int]) -> list[int]:
        """The seats shuffled, so that no seat always gets the first chance."""
        order = list(seats)
        self.random.shuffle(order)
        return order

    def bot_choice(self, seat: int) -> Move | None:
        return self.bots.choice(self.game.view(seat))

    def play(self, move: Move | str, seat: int) -> None:
        before = self.length
        self.game.play(move, seat)
        self._is_saved, self.have_let_go = False, set()
        self._note_moves(before)

    def first_verb(self, text: str, seat: int) -> str:
        """The verb of the first move in some typed text. Raises `IllegalMove` if it cannot be played."""
        trial = self.game.clone()
        trial.play(text, seat)
        return _moves_since(trial, self.length)[0][1]

    def undo(self) -> None:
        if self.game.players > 1:
            raise IllegalMove("Only a solitaire's moves can be taken back.")
        record = self.game.record()
        steps = self.game.position.journal.steps.since(0)
        moves = [at for at, (actor, _) in enumerate(steps) if isinstance(actor, int)]
        if not moves:
            raise IllegalMove("There is nothing to undo.")
        self.game = from_record({**record, "steps": record["steps"][: moves[-1]]})
        self._is_saved = False

    def save(self) -> None:
        if not self._is_saved:
            self.file.write(self.game, self.seats, self.allows_hints)
            self._is_saved = True

    def _note_moves(self, start: int) -> None:
        if moves := _moves_since(self.game, start):
            self.last_mover, self.last_verb = moves[-1]


def _moves_since(game: Game, start: int) -> list[tuple[int, str]]:
    steps = game.position.journal.steps.since(start)
    return [(actor, str(move).partition(" ")[0]) for actor, move in steps if isinstance(actor, int)]
