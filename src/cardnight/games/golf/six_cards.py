"""The house rule of six cards each: new cards go in face up, and a hole ends when someone shows all six."""

from typing import ClassVar, Final

from cardnight.engine.notation.grammar import Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.games.golf.events import Flipped
from cardnight.games.golf.rules import DISCARD, DRAW, SWAP, TAKE, Golf

_FLIPS: Final = 2

_PLACE: Final = Number("place", 1, 6)
FLIP: Final = Verb(
    "flip", _PLACE, does="turn up one of your first two cards", reveals=True, aliases=("turn", "show")
)
_TAKE: Final = Verb("take", _PLACE, does=TAKE.does, reveals=True)
_SWAP: Final = Verb("swap", _PLACE, does=SWAP.does, reveals=True)


class SixCardGolf(Golf):
    VERBS: ClassVar[tuple[Verb, ...]] = (FLIP, _TAKE, DRAW, _SWAP, DISCARD)
    PUBLIC: ClassVar[tuple[str, ...]] = ("hole",)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.take, self.swap = _TAKE, _SWAP

    def face_down_places(self, seat: int) -> list[int]:
        return [number for number, place in enumerate(self.places[seat], 1) if not place.is_face_up]

    def flips_left(self, seat: int) -> int:
        return max(_FLIPS - len(self.numbers) + len(self.face_down_places(seat)), 0)

    def opening_moves(self, seat: int) -> list[Move]:
        return (
            [FLIP(number=number) for number in self.face_down_places(seat)] if self.flips_left(seat) else []
        )

    def opening_refusal(self, seat: int, move: Move) -> Phrase | None:
        if move.form is FLIP and self.flips_left(seat):
            return Phrase("That card is already face up.")
        if move.form is FLIP:
            return Phrase("You flip only two cards; the others turn up when you replace them.")
        return (
            Phrase("A hole starts with flipping two of your cards face up.")
            if self.flips_left(seat)
            else None
        )

    def make(self, seat: int, move: Move) -> None:
        if move.form is FLIP:
            self.place(seat, move.number).reveal()
            self.announce(Flipped(seat, self.place(seat, move.number).top, move.number))
            if not self.flips_left(seat):
                self.pass_turn()
        else:
            super().make(seat, move)

    def replace_card(self, seat: int, move: Move) -> None:
        self.place(seat, move.number).reveal()
        super().replace_card(seat, move)

    def end_turn(self, seat: int) -> None:
        if not self.is_hole_over(seat):
            self.pass_turn()

    def is_hole_over(self, mover: int) -> bool:
        return all(place.is_face_up for place in self.places[mover])

    def headline(self, mover: int) -> Phrase:
        line = template("Hole {hole} of {holes}: {who} [have|has] all six cards face up.")
        return Phrase(line, hole=self.hole, holes=self.scoring.holes, seat=mover)


def rules_for(setup: Setup) -> Golf:
    return Golf(setup) if setup.number("cards") == 4 else SixCardGolf(setup)
