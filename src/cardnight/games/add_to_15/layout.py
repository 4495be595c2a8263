from typing import ClassVar, Final

from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.add_to_15.rules import REMOVE, TURN, AddTo15
from cardnight.games.add_to_15.sets import QUARTETS_IN_WORDS, quartets_among

_GRID: Final = "grid"


class AddTo15Layout(Layout[AddTo15]):
    PICKING: ClassVar[str] = "many"

    def middle(self) -> list[Item]:
        table = self.table
        ends: list[Item] = [
            self.counted_pile(table.stock, Phrase("Stock")),
            self.counted_heap(table.discards, Phrase("Discards")),
        ]
        if table.allows_extra:
            ends.insert(
                1, self.spot(table.extra, "pile", Phrase("Extra card"), Phrase("Extra"), pickable=True)
            )
        cells: list[Item] = [self._cell(number) for number in range(1, len(table.cells) + 1)]
        return [Group("row", ends), Group("grid", cells, columns=4, id=_GRID)]

    def _cell(self, number: int) -> Item:
        name = Phrase("Place {number}", number=number)
        spot = self.spot(self.table.cells[number - 1], "pile", name, pickable=True)
        spot.picking = "joins"
        return spot

    def instruction(self) -> Phrase:
        table = self.table
        if table.extra.cards:
            return Phrase("Choose a set that uses {card}.", card=table.extra.top)
        if TURN() in table.moves(self.me):
            return Phrase("Nothing can be removed, so turn up an extra card.")
        return Phrase("Choose cards of one suit that make 15, or a quartet.")

    def offers(self, picked: list[Pick]) -> list[Offer]:
        if not picked:
            return [self.offer(Phrase("Turn a card"), TURN(), self.table.stock)]
        return [self.offer(Phrase("Remove"), REMOVE.of([pick.card for pick in picked]), self.table.discards)]

    def tip(self) -> Tip | None:
        quartets = self.table.quartets
        if quartets_among(self.table.tops(), quartets):
            words = sentences(
                Phrase("A quartet is four high cards: {quartets}.", quartets=QUARTETS_IN_WORDS[quartets]),
                Phrase("Your first settles which you can use.") if quartets == "either" else None,
            )
            return Tip(_GRID, words)
        if self.table.discards.cards:
            return Tip(_GRID, Phrase("A larger set is often better, as it turns up more new cards."))
        return Tip(_GRID, Phrase("An ace counts 1. Tens and face cards never count towards 15."))
