"""9 Hole Golf: four face-down cards each, to be swapped for lower ones before someone knocks."""

from typing import ClassVar, Final

from cardnight.engine.notation.grammar import Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import total
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Words, who
from cardnight.games.golf.course import DISCARD, DRAW, Course, swap_verb, take_verb
from cardnight.games.golf.scoring import NO_KNOCK, knock_lines

PEEKED_PLACES: Final = (3, 4)

_PLACE: Final = Number("place", 1, 4)
PEEK: Final = Verb("peek", does="look at your bottom two cards", reveals=True)
_TAKE: Final = take_verb(_PLACE)
_SWAP: Final = swap_verb(_PLACE)
KNOCK: Final = Verb("knock", does="end the hole after one more turn each")


class Golf(Course):
    VERBS: ClassVar[tuple[Verb, ...]] = (PEEK, _TAKE, DRAW, _SWAP, DISCARD, KNOCK)
    PUBLIC: ClassVar[tuple[str, ...]] = ("hole", "has_peeked", "knocker")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, _TAKE, _SWAP)
        self.has_peeked = [False] * setup.players

    def start(self) -> None:
        self.has_peeked = [False] * self.players
        self.knocker = NO_KNOCK
        super().start()

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        if not self.has_peeked[seat]:
            return [PEEK()]
        moves = self.exchanges(seat)
        if self.knocker == NO_KNOCK and not self.drawn[seat].cards:
            moves.append(KNOCK())
        return moves

    def refusal(self, seat: int, move: Move) -> Words | None:
        if seat != self.seat:
            return self.not_your_turn()
        if move in self.moves(seat):
            return None
        if not self.has_peeked[seat]:
            return "Your first turn of a hole starts with a peek at your bottom two cards."
        if move.form is PEEK:
            return "You get only one peek in a hole."
        if move.form is KNOCK and not self.drawn[seat].cards:
            return f"{who(self.knocker)} [have|has] already knocked."
        return self.out_of_order(seat)

    def make(self, seat: int, move: Move) -> None:
        if move.form is PEEK:
            self.has_peeked[seat] = True
            for number in PEEKED_PLACES:
                self.place(seat, number).reveal(1 << seat)
            self.say("{who} peek[s].", seat)
        elif move.form is DRAW:
            self.draw(seat)
        elif move.form is KNOCK:
            self.knocker = seat
            self.say("{who} knock[s]. Everyone else has one more turn.", seat)
            self._end_turn(seat)
        else:
            self.exchange(seat, move)
            self._end_turn(seat)

    def _end_turn(self, seat: int) -> None:
        for number in PEEKED_PLACES:
            self.place(seat, number).conceal()
        self.pass_turn()

    def is_hole_over(self, mover: int) -> bool:
        return self.seat == self.knocker

    def how_it_ended(self, mover: int) -> str:
        counts = [total(self.scoring.card_lines(self.cards_of(seat))) for seat in range(self.players)]
        is_beaten = bool(knock_lines(counts, self.knocker, self.knocker))
        return (
            f"{who(self.knocker)} knocked, {'but [were|was] beaten' if is_beaten else 'and nobody was lower'}"
        )
