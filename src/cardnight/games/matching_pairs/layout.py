from typing import ClassVar

from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer
from cardnight.engine.words.phrases import Phrase
from cardnight.games.matching_pairs.rules import COVER, MatchingPairs


class MatchingPairsLayout(Layout[MatchingPairs]):
    PICKING: ClassVar[str] = "many"

    def middle(self) -> list[Item]:
        piles: list[Item] = [self._pile(number) for number in range(1, len(self.table.piles) + 1)]
        return [self.stock_pile(), Group("grid", piles, columns=3 if len(piles) == 9 else 4)]

    def _pile(self, number: int) -> Item:
        name = Phrase("Pile {number}", number=number)
        spot = self.spot(self.table.piles[number - 1], "pile", name, pickable=True)
        spot.picking = "joins"
        return spot

    def instruction(self) -> Phrase:
        return Phrase("Choose two cards of the same rank.")

    def offers(self, picked: list[Pick]) -> list[Offer]:
        cards = [pick.card for pick in picked]
        return [self.offer(Phrase("Cover the pair"), COVER.of(cards), self.table.stock)] if cards else []

    def tip(self) -> Tip | None:
        pairs = self.table.moves(self.me)
        if len(pairs) > 1:
            return Tip(pairs[0].card, Phrase("Any pair will do: the order never changes how the game ends."))
        return Tip(
            self.table.stock, Phrase("Each pair is covered with two new cards. Use up the stock to win.")
        )
