from typing import Final

from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer
from cardnight.engine.words.phrases import show
from cardnight.games.four_aces.rules import DEAL, DISCARD, MOVE, PILES, FourAces

_USUAL_DEPTH: Final = 7


class FourAcesLayout(Layout[FourAces]):
    def middle(self) -> list[Item]:
        table = self.table
        ends: list[Item] = [
            self.counted_pile(table.stock, "Stock"),
            self.counted_pile(table.discards, "Discards"),
        ]
        return [Group("row", ends), Group("row", [self._pile(number) for number in PILES])]

    def _pile(self, number: int) -> Item:
        spot = self.spot(self.table.piles[number - 1], "cascade", f"Pile {number}", pickable=True)
        spot.room = _USUAL_DEPTH
        return spot

    def instruction(self) -> str:
        if self.table.outranked():
            return "Discard a card that a higher one of its suit outranks."
        if self._can_move():
            move = f"Move {'a card' if self.table.any_card_moves else 'an ace'} to the empty pile"
            return f"{move}, or deal." if self.table.stock.cards else f"{move}."
        return "Nothing can be discarded, so deal."

    def _can_move(self) -> bool:
        return any(move.form is MOVE for move in self.table.moves(self.me))

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if not picked:
            return [self.offer("Deal", DEAL(), table.stock)]
        card = picked[0].card
        empty = [number for number in PILES if not table.piles[number - 1].cards]
        moves = [
            self.offer(f"Move to pile {number}", MOVE(card, number), table.piles[number - 1])
            for number in empty
        ]
        return [self.offer(f"Discard {show(card)}", DISCARD(card), table.discards), *moves]

    def tip(self) -> str:
        return "Moving a card to an empty pile uncovers the one beneath it." if self._can_move() else ""
