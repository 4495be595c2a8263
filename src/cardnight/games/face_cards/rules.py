"""Face Cards On The Edge: frame a grid with the face cards, making room by removing tens."""

from collections.abc import Sequence
from typing import ClassVar, Final

from cardnight.engine.cards.cards import JACK, KING, QUEEN, Card
from cardnight.engine.cards.sums import rank_sum
from cardnight.engine.notation.grammar import CARDS, Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.face_cards.events import Placed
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

WHERE: Final = {
    KING: Phrase("in a corner"),
    QUEEN: Phrase("along the top or bottom"),
    JACK: Phrase("down either side"),
}


class FaceCards(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLACE, REMOVE, RESUME)
    VICTORY: ClassVar[Words] = Phrase("All twelve face cards are on the edge.")
    NOT_SHOWING: ClassVar[str] = template("{card} is not in the grid.")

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

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if self.turned.cards:
            if move.form is PLACE:
                return self._place_refusal(self.turned.top, move.number)
            if move.form is REMOVE:
                return Phrase("Cards can be removed only once the grid has filled.")
            return Phrase("Place {card} first.", card=self.turned.top)
        if move.form is REMOVE:
            return self.not_showing(move.cards) or self._set_refusal(move.cards)
        if self.is_full():
            return Phrase("The grid is full: first remove cards that add up to 10.")
        return None if move.form is RESUME else Phrase("There is no card to place until you resume.")

    def _place_refusal(self, card: Card, number: int) -> Phrase | None:
        rank, cell = card.rank, self.cell(number)
        if number not in cells_for(card):
            return Phrase("{r:a_rank} goes {where}: cell {n:or}.", r=rank, where=WHERE[rank], n=HOMES[rank])
        return Phrase("That cell already holds {card}.", card=cell.top) if cell.cards else None

    def _set_refusal(self, cards: Sequence[Card]) -> Phrase | None:
        if any(is_face(card) for card in cards):
            return Phrase("Face cards stay where they are.")
        total = rank_sum(cards)
        if total != TARGET:
            return Phrase("That makes {total}; you need 10.", total=total)
        is_too_many = len(cards) > self.most_in_a_set
        return Phrase("At this table only a ten or a pair can be removed.") if is_too_many else None

    def make(self, move: Move) -> None:
        if move.form is REMOVE:
            self.remove(move.cards, self.discards)
            return
        if move.form is PLACE:
            self.announce(Placed(PLAYER, self.turned.move_top(self.cell(move.number)), move.number))
        if not self.is_full() and not self.is_won():
            self.stock.move_top(self.turned)

    def is_won(self) -> bool:
        return all(self.cell(number).cards and is_face(self.cell(number).top) for number in OWNERS)

    def is_stuck(self) -> bool:
        if self.turned.cards:
            return not self.free_among(cells_for(self.turned.top))
        return self.is_full() and not self.tens()

    def why_lost(self) -> Phrase:
        if self.turned.cards:
            card = self.turned.top
            return Phrase("{card} came up with no cell free {where}.", card=card, where=WHERE[card.rank])
        if self.most_in_a_set < TARGET:
            return Phrase("The grid is full, and no ten or pair makes 10.")
        return Phrase("The grid is full, and no cards in it add up to 10.")

    def show_loss(self) -> list[Line]:
        if not self.turned.cards:
            return [
                Line(Phrase("Number cards"), None, tuple([card for card in self.tops() if not is_face(card)]))
            ]
        rank = self.turned.top.rank
        cards = [self.cell(number).top for number in HOMES[rank]]
        return [Line(Phrase("In the {rank:ranks}' cells", rank=rank), None, tuple(cards))]
