"""The house rule under which a grab without the right to one is not refused, but loses the round."""

from typing import ClassVar, Final

from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase
from cardnight.games.spoons.rules import DRAW, GRAB, PASS, Spoons

# It must end its batch. Otherwise a player could test a grab at no cost, in a batch that is then refused.
RISKY_GRAB: Final = Verb(GRAB.name, does=GRAB.does, reveals=True, aside=True)


class FalseGrabs(Spoons):
    VERBS: ClassVar[tuple[Verb, ...]] = (DRAW, PASS, RISKY_GRAB)

    def may_try_grab(self, seat: int) -> bool:
        return seat not in self.grabbers and seat not in self.out

    def grab_move(self) -> Move:
        return RISKY_GRAB()

    def chances(self) -> tuple[int, ...]:
        """Nobody is waited on to make a false grab."""
        turn = self.turn()
        return tuple([seat for seat in range(self.players) if seat not in turn and self.may_try_grab(seat)])

    def take_spoon(self, seat: int) -> None:
        if self.may_grab(seat):
            super().take_spoon(seat)
            return
        self.hands[seat].reveal()
        held = Line(Phrase("Grabbed, holding"), None, tuple(self.hands[seat].cards))
        why = Phrase("{who} grabbed without four of a kind.", seat=seat)
        self.lose_round(seat, why, Tally((seat,), [held]))


def rules_for(setup: Setup) -> Spoons:
    return FalseGrabs(setup) if setup.flag("false_grab") else Spoons(setup)
