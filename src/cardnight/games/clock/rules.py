"""Clock: each card turned sends you to the pile of its rank, until the fourth king stops the clock."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import KING, RANKS, SUITS
from cardnight.engine.journal.events import TurnedUp
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.words.phrases import Phrase, Words

TURN: Final = Verb("turn", does="turn up the next card", reveals=True, aliases=("flip", "draw", "next"))


class Clock(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (TURN,)
    PUBLIC: ClassVar[tuple[str, ...]] = ("hour",)
    VICTORY: ClassVar[Words] = Phrase("The fourth king was the very last card.")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        #: Ace to king: the face-down cards of each pile, and the face-up ones that lie under them.
        self.piles = [self.face_down(f"pile{rank}") for rank in RANKS]
        self.turned = [self.face_up(f"turned{rank}") for rank in RANKS]
        #: The rank of the pile to turn from next.
        self.hour = KING

    def lay_out(self) -> None:
        self.deal_round(self.piles, len(SUITS))

    def kings_turned(self) -> int:
        return len(self.turned[KING - 1])

    def face_down_count(self) -> int:
        return sum([len(pile) for pile in self.piles])

    def moves(self, seat: int) -> list[Move]:
        return [TURN()]

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        return None

    def make(self, move: Move) -> None:
        pile = self.piles[self.hour - 1]
        self.hour = pile.top.rank
        self.announce(TurnedUp(PLAYER, pile.move_top(self.turned[self.hour - 1])))

    def is_won(self) -> bool:
        return self.is_stuck() and not self.face_down_count()

    def is_stuck(self) -> bool:
        return self.kings_turned() == len(SUITS)

    def why_lost(self) -> Phrase:
        left = self.face_down_count()
        return Phrase("The fourth king stopped the clock with {n:# card|# cards} face down.", n=left)

    def show_loss(self) -> list[Line]:
        return [Line(Phrase("The kings, as they came"), None, tuple(self.turned[KING - 1].cards))]
