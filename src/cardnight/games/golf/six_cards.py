"""Six-card Golf: new cards go in face up, and the hole ends when someone shows all six."""

from typing import ClassVar, Final

from cardnight.engine.journal.trail import NOBODY
from cardnight.engine.notation.grammar import Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Words, who
from cardnight.games.golf.course import DISCARD, DRAW, Course, swap_verb, take_verb

_FLIPS: Final = 2

_PLACE: Final = Number("place", 1, 6)
FLIP: Final = Verb(
    "flip", _PLACE, does="turn up one of your first two cards", reveals=True, aliases=("turn", "show")
)
_TAKE: Final = take_verb(_PLACE)
_SWAP: Final = swap_verb(_PLACE)


class SixCardGolf(Course):
    VERBS: ClassVar[tuple[Verb, ...]] = (FLIP, _TAKE, DRAW, _SWAP, DISCARD)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, _TAKE, _SWAP)

    def face_down_places(self, seat: int) -> list[int]:
        return [number for number in self.numbers if self.place(seat, number).viewers == NOBODY]

    def _face_down(self, seat: int) -> int:
        count = 0
        for place in self.places[seat]:
            if place.viewers == NOBODY:
                count += 1
        return count

    def flips_left(self, seat: int) -> int:
        return max(_FLIPS - self.scoring.cards_each + self._face_down(seat), 0)

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        if self.flips_left(seat):
            return [FLIP(number=number) for number in self.face_down_places(seat)]
        return self.exchanges(seat)

    def refusal(self, seat: int, move: Move) -> Words | None:
        if seat != self.seat:
            return self.not_your_turn()
        if move in self.moves(seat):
            return None
        if self.flips_left(seat):
            if move.form is FLIP:
                return "That card is already face up."
            return "A hole starts with flipping two of your cards face up."
        if move.form is FLIP:
            return "You flip only two cards; the others turn up when you replace them."
        return self.out_of_order(seat)

    def make(self, seat: int, move: Move) -> None:
        if move.form is DRAW:
            self.draw(seat)
            return
        if move.form is not DISCARD:
            self.place(seat, move.number).reveal()
        if move.form is FLIP:
            self.say("{who} flip[s] {0} in place {1}.", seat, self.place(seat, move.number).top, move.number)
        else:
            self.exchange(seat, move)
        if not self.is_hole_over(seat) and not self.flips_left(seat):
            self.pass_turn()

    def is_hole_over(self, mover: int) -> bool:
        return not self._face_down(mover)

    def how_it_ended(self, mover: int) -> str:
        return f"{who(mover)} [have|has] all six cards face up"
