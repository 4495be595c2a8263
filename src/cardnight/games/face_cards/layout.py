from typing import ClassVar

from cardnight.engine.cards.cards import RANK_LETTERS, RANK_PLURALS
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer
from cardnight.engine.words.phrases import show
from cardnight.games.face_cards.grid import CELLS, OWNERS, TARGET, is_face
from cardnight.games.face_cards.rules import PLACE, REMOVE, RESUME, WHERE, FaceCards


class FaceCardsLayout(Layout[FaceCards]):
    PICKING: ClassVar[str] = "many"

    def middle(self) -> list[Item]:
        table = self.table
        ends: list[Item] = [
            self.counted_pile(table.stock, "Stock"),
            self.spot(table.turned, "pile", "Turned card", "To place", pickable=True),
            self.counted_pile(table.discards, "Discards"),
        ]
        return [Group("row", ends), Group("grid", [self._cell(number) for number in CELLS], columns=4)]

    def _cell(self, number: int) -> Item:
        table = self.table
        spot = self.spot(table.cell(number), "pile", f"Cell {number}", pickable=not table.turned.cards)
        if number in OWNERS:
            spot.name = f"{spot.name}, for {RANK_PLURALS[OWNERS[number]]}"
            spot.mark = RANK_LETTERS[OWNERS[number]]
        return spot

    def instruction(self) -> str:
        table = self.table
        if table.turned.cards:
            card = table.turned.top
            return f"Place {show(card)} {WHERE.get(card.rank, 'in any empty cell')}."
        if table.is_full():
            return f"The grid is full: choose cards that add up to {TARGET}."
        return "Remove more cards, or resume." if table.tens() else "Nothing more can be removed, so resume."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if table.turned.cards:
            return [
                self.offer(f"Place in cell {number}", PLACE(number=number), table.cell(number), button=False)
                for number in CELLS
            ]
        if picked:
            return [self.offer("Remove", REMOVE.of([pick.card for pick in picked]), table.discards)]
        return [self.offer("Resume", RESUME(), table.stock)]

    def tip(self) -> str:
        table = self.table
        if not table.turned.cards:
            return "An ace counts 1, and a ten goes alone. After you resume, the grid must fill again first."
        if is_face(table.turned.top):
            return "A face card goes in a cell with its letter. If none is free, the game is lost."
        return "Number cards go anywhere, but on the edge they can block a face card. Fill the middle first."
