"""A hosted table at one moment. A change makes a new state, which takes over once it is stored."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from cardnight.engine.chance import Chance
from cardnight.engine.game import Game
from cardnight.engine.info import GameInfo
from cardnight.engine.setup import Setup
from cardnight.tables.errors import Refusal, WrongToken
from cardnight.tables.tokens import hashed

Speed = Literal["slow", "normal", "fast"]


@dataclass(frozen=True)
class Seat:
    #: Empty while nobody has the seat.
    name: str = ""
    #: The level of the bot that plays it, if one does.
    bot: str | None = None
    person_id: str | None = None
    token_hash: str | None = None
    #: The number of the last result that its person has dismissed.
    results_read: int = 0


@dataclass(frozen=True)
class Entry:
    """One commit to a game's history: the deal, or a command with the shuffles and rolls that it caused."""

    number: int
    steps: list[str]
    seat: int | None = None
    command_id: str | None = None


@dataclass(frozen=True)
class TableState:
    id: str
    info: GameInfo
    setup: Setup
    host_token_hash: str
    seats: tuple[Seat, ...]
    host_seat: int | None = None
    speed: Speed = "normal"
    #: None until every seat is filled. It is never played on: each move makes a new one.
    game: Game | None = None
    last_entry: Entry | None = None
    #: Stands in for the secure source in tests. No request can set it, and it is not stored.
    chance: Chance | None = None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def empty_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.name]

    @property
    def is_over(self) -> bool:
        return self.game is not None and self.game.is_over

    @property
    def results(self) -> int:
        result = self.game and self.game.table.result
        return result.number if result else 0

    def started_game(self) -> Game:
        if self.game is None:
            raise Refusal(f"Play starts when every seat is filled; {len(self.empty_seats)} still empty.")
        return self.game

    def prompt(self, seat: int) -> str:
        """Changes whenever the seat is asked something new, and at no other time."""
        return "waiting" if self.game is None else f"p{self.game.prompts.seen_by(seat)}"

    def version(self, viewer: int) -> int:
        """Rises with each seat filled, and with each move that the viewer can tell was made."""
        filled = len(self.seats) - len(self.empty_seats)
        return filled + (0 if self.game is None else self.game.versions.seen_by(viewer))

    def seat_with_token(self, token: str) -> int:
        wanted = hashed(token)
        for number, seat in enumerate(self.seats):
            if seat.token_hash == wanted:
                return number
        raise WrongToken("That token is not for a seat at this table; use the one given when you sat down.")

    def seat_of(self, person_id: str | None) -> int | None:
        owned = [number for number, seat in enumerate(self.seats) if seat.person_id == person_id]
        return owned[0] if owned and person_id is not None else None

    def is_host_token(self, token: str | None) -> bool:
        return token is not None and hashed(token) == self.host_token_hash

    def only_bots_are_left(self) -> bool:
        game = self.game
        if game is None or game.is_over:
            return False
        return all(seat.bot or game.table.is_out(number) for number, seat in enumerate(self.seats))

    def with_seat(self, number: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))
