"""The house rule that whoever is about to be down to one card must say so."""

from typing import ClassVar, Final

from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase
from cardnight.games.crazy_eights.events import CalledLastCard, ForgotToCall
from cardnight.games.crazy_eights.rules import DRAW, PASS, PLAY, PLAY_WILD, CrazyEights

CALL: Final = Verb(
    "call", does="call “Last card”, just before you play your last but one", aliases=("last", "lastcard")
)

_PENALTY: Final = 2


class CallingLastCard(CrazyEights):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, PLAY_WILD, DRAW, PASS, CALL)
    PUBLIC: ClassVar[tuple[str, ...]] = (*CrazyEights.PUBLIC, "has_called")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        #: A call holds for the next move only.
        self.has_called = False

    def is_call_due(self, seat: int) -> bool:
        hand = self.hands[seat]
        return (
            seat == self.seat and len(hand) == 2 and not self.has_called and hand.holds_any(self.playable())
        )

    def moves(self, seat: int) -> list[Move]:
        return [*super().moves(seat), CALL()] if self.is_call_due(seat) else super().moves(seat)

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if move.form is not CALL or seat != self.seat:
            return super().refusal(seat, move)
        if self.has_called:
            return Phrase("You have called, so play.")
        return (
            None if self.is_call_due(seat) else Phrase("Call when you have two cards, and one of them plays.")
        )

    def apply(self, seat: int, move: Move) -> None:
        if move.form is CALL:
            self.hands[seat].is_known_to_have(self.playable())
            self.tell(CalledLastCard, seat)
        else:
            forgot = bool(move.cards) and self.is_call_due(seat)
            super().apply(seat, move)
            if forgot:
                self.tell(ForgotToCall, seat, self.draw_up_to(seat, _PENALTY))
        self.has_called = move.form is CALL


def rules_for(setup: Setup) -> CrazyEights:
    return CallingLastCard(setup) if setup.flag("last_card") else CrazyEights(setup)
