from typing import Final

from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer
from cardnight.engine.words.phrases import Phrase
from cardnight.games.four_aces.rules import DEAL, DISCARD, MOVE, PILES, FourAces

_USUAL_DEPTH: Final = 7


class FourAcesLayout(Layout[FourAces]):
    def middle(self) -> list[Item]:
        table = self.table
        ends: list[Item] = [
            self.counted_pile(table.stock, Phrase("Stock")),
            self.counted_heap(table.discards, Phrase("Discards")),
        ]
        return [Group("row", ends), Group("row", [self._pile(number) for number in PILES])]

    def _pile(self, number: int) -> Item:
        spot = self.spot(self.table.piles[number - 1], "cascade", Phrase("Pile {n}", n=number), pickable=True)
        spot.room = _USUAL_DEPTH
        return spot

    def instruction(self) -> Phrase:
        if self.table.outranked():
            return Phrase("Discard a card that a higher one of its suit outranks.")
        if not self._can_move():
            return Phrase("Nothing can be discarded, so deal.")
        mover = Phrase("a card") if self.table.any_card_moves else Phrase("an ace")
        if self.table.stock.cards:
            return Phrase("Move {mover} to the empty pile, or deal.", mover=mover)
        return Phrase("Move {mover} to the empty pile.", mover=mover)

    def _can_move(self) -> bool:
        return any(move.form is MOVE for move in self.table.moves(self.me))

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if not picked:
            return [self.offer(Phrase("Deal"), DEAL(), table.stock)]
        card = picked[0].card
        empty = [number for number in PILES if not table.piles[number - 1].cards]
        moves = [
            self.offer(Phrase("Move to pile {n}", n=number), MOVE(card, number), table.piles[number - 1])
            for number in empty
        ]
        return [self.offer(Phrase("Discard {card}", card=card), DISCARD(card), table.discards), *moves]

    def tip(self) -> Tip | None:
        if not self._can_move():
            return None
        empty = next(pile for pile in self.table.piles if not pile.cards)
        return Tip(empty, Phrase("Moving a card to an empty pile uncovers the one beneath it."))
