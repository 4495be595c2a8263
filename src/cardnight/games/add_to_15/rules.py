"""Add To 15: clear a layout of sixteen cards, by fifteens in one suit and by quartets of high cards."""

from typing import ClassVar, Final

from cardnight.engine.notation.grammar import CARDS
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Words, show
from cardnight.games.add_to_15.sets import QUARTETS, set_refusal, sets_among

REMOVE: Final = Verb(
    "remove", CARDS, does="remove a fifteen or a quartet", reveals=True, aliases=("discard", "take", "play")
)
TURN: Final = Verb(
    "turn", does="turn up an extra card when you are stuck", reveals=True, aliases=("draw", "flip", "deal")
)

CELL_COUNT: Final = 16


class AddTo15(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (REMOVE, TURN)
    VICTORY: ClassVar[str] = "All 52 cards are removed."

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.quartets = QUARTETS[setup.word("quartets")]
        self.allows_extra = not setup.flag("no_extra")
        self.cells = [self.face_up(f"cell{number}") for number in range(1, CELL_COUNT + 1)]
        #: The seventeenth card. Any set that it allows includes it, so it never outlasts the next move.
        self.extra = self.face_up("extra")
        self.piles = [*self.cells, self.extra]
        self.discards = self.face_down("discards")

    def lay_out(self) -> None:
        self._fill_cells()

    def moves(self, seat: int) -> list[Move]:
        removals = [REMOVE.of(cards) for cards in sets_among(self.tops(), self.quartets)]
        if removals or self.extra.cards or not self.stock.cards or not self.allows_extra:
            return removals
        return [TURN()]

    def refusal(self, seat: int, move: Move) -> Words | None:
        if move.form is REMOVE:
            return self.not_showing(move.cards, template("{card} is not in the layout.")) or set_refusal(
                move.cards, self.quartets
            )
        if not self.allows_extra:
            return "This game is played without the extra card."
        if not self.stock.cards:
            return "The stock is used up."
        return None if move in self.moves(seat) else "The extra card is only for when nothing can be removed."

    def make(self, move: Move) -> None:
        if move.form is TURN:
            self.say("{who} turn[s] up {0} as an extra card.", PLAYER, self.stock.move_top(self.extra))
            return
        for card in move.cards:
            self.pile_under(card).move_top(self.discards)
        self.say("{who} remove[s] {0}.", PLAYER, move.cards)
        self._fill_cells()

    def _fill_cells(self) -> None:
        self.deal_round([cell for cell in self.cells if not cell.cards], 1)

    def is_won(self) -> bool:
        return len(self.discards) == len(self.deck)

    def why_lost(self) -> str:
        """No set ever strands the cards that it leaves, so a game that uses up its stock comes out."""
        if not self.allows_extra:
            return "Nothing can be removed."
        return f"Nothing can be removed, even with the extra card, {show(self.extra.top)}."
