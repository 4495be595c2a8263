from typing import ClassVar

from cardnight.engine.cards.cards import RANK_LETTERS
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer
from cardnight.engine.words.phrases import Phrase
from cardnight.games.face_cards.grid import CELLS, OWNERS, is_face
from cardnight.games.face_cards.rules import PLACE, REMOVE, RESUME, WHERE, FaceCards


class FaceCardsLayout(Layout[FaceCards]):
    PICKING: ClassVar[str] = "many"

    def middle(self) -> list[Item]:
        table = self.table
        ends: list[Item] = [
            self.counted_pile(table.stock, Phrase("Stock")),
            self.spot(table.turned, "pile", Phrase("Turned card"), Phrase("To place"), pickable=True),
            self.counted_heap(table.discards, Phrase("Discards")),
        ]
        return [Group("row", ends), Group("grid", [self._cell(number) for number in CELLS], columns=4)]

    def _cell(self, number: int) -> Item:
        table, name = self.table, Phrase("Cell {number}", number=number)
        spot = self.spot(table.cell(number), "pile", name, pickable=not table.turned.cards)
        spot.picking = "joins"
        if number in OWNERS:
            spot.name = Phrase("Cell {number}, for {rank:ranks}", number=number, rank=OWNERS[number])
            spot.mark = RANK_LETTERS[OWNERS[number]]
        return spot

    def instruction(self) -> Phrase:
        table = self.table
        if table.turned.cards:
            card = table.turned.top
            where = WHERE.get(card.rank, Phrase("in any empty cell"))
            return Phrase("Place {card} {where}.", card=card, where=where)
        if table.is_full():
            return Phrase("The grid is full: choose cards that add up to 10.")
        if table.tens():
            return Phrase("Remove more cards, or resume.")
        return Phrase("Nothing more can be removed, so resume.")

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if table.turned.cards:
            return [
                self.offer(
                    Phrase("Place in cell {n}", n=cell), PLACE(number=cell), table.cell(cell), button=False
                )
                for cell in CELLS
            ]
        if picked:
            return [self.offer(Phrase("Remove"), REMOVE.of([pick.card for pick in picked]), table.discards)]
        return [self.offer(Phrase("Resume"), RESUME(), table.stock)]

    def tip(self) -> Tip | None:
        table = self.table
        if not table.turned.cards:
            return Tip(
                table.discards,
                Phrase(
                    "An ace counts 1, and a ten goes alone. Remove all that you want to before you resume."
                ),
            )
        if is_face(table.turned.top):
            return Tip(
                table.turned, Phrase("It needs a cell with its letter. If none is free, the game is lost.")
            )
        return Tip(table.turned, Phrase("On the edge it could block a face card, so fill the middle first."))
