from typing import ClassVar

from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer
from cardnight.engine.words.phrases import show
from cardnight.games.add_to_15.rules import REMOVE, TURN, AddTo15
from cardnight.games.add_to_15.sets import QUARTETS, TARGET


class AddTo15Layout(Layout[AddTo15]):
    PICKING: ClassVar[str] = "many"

    def middle(self) -> list[Item]:
        table = self.table
        ends: list[Item] = [
            self.counted_pile(table.stock, "Stock"),
            self.counted_pile(table.discards, "Discards"),
        ]
        if table.allows_extra:
            ends.insert(1, self.spot(table.extra, "pile", "Extra card", "Extra", pickable=True))
        cells: list[Item] = [
            self.spot(cell, "pile", f"Place {number}", pickable=True)
            for number, cell in enumerate(table.cells, 1)
        ]
        return [Group("row", ends), Group("grid", cells, columns=4)]

    def instruction(self) -> str:
        table = self.table
        if table.extra.cards:
            return f"Choose a set that uses {show(table.extra.top)}."
        if TURN() in table.moves(self.me):
            return "Nothing can be removed, so turn up an extra card."
        return f"Choose cards of one suit that make {TARGET}, or a quartet of tens and faces."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        if not picked:
            return [self.offer("Turn an extra card", TURN(), self.table.stock)]
        return [self.offer("Remove", REMOVE.of([pick.card for pick in picked]), self.table.discards)]

    def tip(self) -> str:
        quartets = self.table.quartets
        if quartets.among(self.table.tops()):
            caution = " Your first settles which you can use." if quartets is QUARTETS["either"] else ""
            return f"A quartet is four high cards: {quartets.in_words}.{caution}"
        if self.table.discards.cards:
            return "A larger set is often better, as it turns up more new cards."
        return f"An ace counts 1. Tens and face cards never count towards {TARGET}."
