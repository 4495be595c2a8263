"""Face Cards On The Edge: frame a grid with the face cards, making room by removing tens."""

from collections.abc import Sequence
from typing import ClassVar, Final

from cardnight.engine.cards.cards import JACK, KING, QUEEN, RANK_NAMES, RANK_PLURALS, Card
from cardnight.engine.cards.sums import rank_sum
from cardnight.engine.errors import listing
from cardnight.engine.notation.grammar import CARDS, Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Words, show
from cardnight.games.face_cards.grid import CELLS, HOMES, OWNERS, TARGET, cells_for, is_face, tens_among

PLACE: Final = Verb(
    "place",
    Number("cell", 1, len(CELLS)),
    does="put the turned card in a cell",
    reveals=True,
    aliases=("put",),
)
REMOVE: Final = Verb("remove", CARDS, does="remove cards that add up to ten", aliases=("discard", "take"))
RESUME: Final = Verb(
    "resume",
    does="stop removing, and turn the next card",
    reveals=True,
    aliases=("done", "continue", "turn", "deal", "draw"),
)

WHERE: Final = {KING: "in a corner", QUEEN: "along the top or bottom", JACK: "down either side"}


class FaceCards(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLACE, REMOVE, RESUME)
    VICTORY: ClassVar[str] = "All twelve face cards are on the edge."

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.most_in_a_set = 2 if setup.word("sets") == "pairs" else TARGET
        self.piles = [self.face_up(f"cell{number}") for number in CELLS]
        #: The card to be placed. It is empty exactly while cards may be removed.
        self.turned = self.face_up("turned")
        self.discards = self.face_down("discards")

    def lay_out(self) -> None:
        self.stock.move_top(self.turned)

    def cell(self, number: int) -> Zone:
        return self.piles[number - 1]

    def free_among(self, cells: Sequence[int]) -> list[int]:
        return [number for number in cells if not self.cell(number).cards]

    def is_full(self) -> bool:
        return all(cell.cards for cell in self.piles)

    def tens(self) -> list[tuple[Card, ...]]:
        return tens_among(self.tops(), self.most_in_a_set)

    def moves(self, seat: int) -> list[Move]:
        if self.turned.cards:
            return [PLACE(number=number) for number in self.free_among(cells_for(self.turned.top))]
        removals = [REMOVE.of(cards) for cards in self.tens()]
        return removals if self.is_full() else [*removals, RESUME()]

    def refusal(self, seat: int, move: Move) -> Words | None:
        if self.turned.cards:
            if move.form is PLACE:
                return self._place_refusal(self.turned.top, move.number)
            if move.form is REMOVE:
                return "Cards can be removed only once the grid has filled."
            return f"Place {show(self.turned.top)} first."
        if move.form is REMOVE:
            return self.not_showing(move.cards, template("{card} is not in the grid.")) or self._set_refusal(
                move.cards
            )
        if self.is_full():
            return f"The grid is full: first remove cards that add up to {TARGET}."
        return None if move.form is RESUME else "There is no card to place until you resume."

    def _place_refusal(self, card: Card, number: int) -> str | None:
        if number not in cells_for(card):
            return f"A {RANK_NAMES[card.rank]} goes {WHERE[card.rank]}: cell {listing(cells_for(card))}."
        cell = self.cell(number)
        return f"That cell already holds {show(cell.top)}." if cell.cards else None

    def _set_refusal(self, cards: Sequence[Card]) -> str | None:
        if any(is_face(card) for card in cards):
            return "Face cards stay where they are."
        total = rank_sum(cards)
        if total != TARGET:
            return f"That makes {total}; you need {TARGET}."
        return (
            "At this table only a ten or a pair can be removed." if len(cards) > self.most_in_a_set else None
        )

    def make(self, move: Move) -> None:
        if move.form is REMOVE:
            for card in move.cards:
                self.pile_under(card).move_top(self.discards)
            self.say("{who} remove[s] {0}.", PLAYER, move.cards)
            return
        if move.form is PLACE:
            card = self.turned.move_top(self.cell(move.number))
            self.say("{who} place[s] {0} in cell {1}.", PLAYER, card, move.number)
        if not self.is_full() and not self.is_won():
            self.stock.move_top(self.turned)

    def is_won(self) -> bool:
        return all(self.cell(number).cards and is_face(self.cell(number).top) for number in OWNERS)

    def is_stuck(self) -> bool:
        if self.turned.cards:
            return not self.free_among(cells_for(self.turned.top))
        return self.is_full() and not self.tens()

    def why_lost(self) -> str:
        if self.turned.cards:
            card = self.turned.top
            return f"{show(card)} came up with no cell free {WHERE[card.rank]}."
        cards = "no ten or pair makes" if self.most_in_a_set < TARGET else "no cards in it add up to"
        return f"The grid is full, and {cards} {TARGET}."

    def show_loss(self) -> list[Line]:
        if not self.turned.cards:
            return [Line("Number cards", None, tuple([card for card in self.tops() if not is_face(card)]))]
        rank = self.turned.top.rank
        cards = [self.cell(number).top for number in HOMES[rank]]
        return [Line(f"In the {RANK_PLURALS[rank]}' cells", None, tuple(cards))]
