"""Add To 15: clear a layout of sixteen cards, by fifteens in one suit and by quartets of high cards."""

from typing import ClassVar, Final

from cardnight.engine.notation.grammar import CARDS
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.add_to_15.events import TurnedUpExtra
from cardnight.games.add_to_15.sets import fifteens_among, quartets_among, set_refusal

REMOVE: Final = Verb(
    "remove", CARDS, does="remove a fifteen or a quartet", reveals=True, aliases=("discard", "take", "play")
)
TURN: Final = Verb(
    "turn", does="turn up an extra card when you are stuck", reveals=True, aliases=("draw", "flip", "deal")
)

CELL_COUNT: Final = 16


class AddTo15(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (REMOVE, TURN)
    VICTORY: ClassVar[Words] = Phrase("All 52 cards are removed.")
    NOT_SHOWING: ClassVar[str] = template("{card} is not in the layout.")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.quartets = setup.word("quartets")
        self.allows_extra = not setup.flag("no_extra")
        self.cells = [self.face_up(f"cell{number}") for number in range(1, CELL_COUNT + 1)]
        #: The seventeenth card. Any set that it allows includes it, so it never outlasts the next move.
        self.extra = self.face_up("extra")
        self.piles = [*self.cells, self.extra]
        self.discards = self.face_down("discards")

    def lay_out(self) -> None:
        """Fill every empty cell."""
        self.deal_round([cell for cell in self.cells if not cell.cards], 1)

    def moves(self, seat: int) -> list[Move]:
        tops = self.tops()
        removals = [REMOVE.of(cards) for cards in fifteens_among(tops) + quartets_among(tops, self.quartets)]
        if removals or self.extra.cards or not self.stock.cards or not self.allows_extra:
            return removals
        return [TURN()]

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if move.form is REMOVE:
            return self.not_showing(move.cards) or set_refusal(move.cards, self.quartets)
        if not self.allows_extra:
            return Phrase("This game is played without the extra card.")
        if not self.stock.cards:
            return Phrase("The stock is used up.")
        is_stuck = move in self.moves(seat)
        return None if is_stuck else Phrase("The extra card is only for when nothing can be removed.")

    def make(self, move: Move) -> None:
        if move.form is TURN:
            self.announce(TurnedUpExtra(PLAYER, self.stock.move_top(self.extra)))
        else:
            self.remove(move.cards, self.discards)
            self.lay_out()

    def is_won(self) -> bool:
        return len(self.discards) == len(self.deck)

    def why_lost(self) -> Phrase:
        """A game that uses up its stock always comes out, so a lost one has had its extra card."""
        if not self.allows_extra:
            return Phrase("Nothing can be removed.")
        return Phrase("Nothing can be removed, even with the extra card, {card}.", card=self.extra.top)
