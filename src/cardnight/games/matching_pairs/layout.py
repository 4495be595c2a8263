from typing import ClassVar

from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.matching_pairs.rules import COVER, MatchingPairs


class MatchingPairsLayout(Layout[MatchingPairs]):
    PICKING: ClassVar[str] = "many"

    def middle(self) -> list[Item]:
        piles: list[Item] = [
            self.spot(pile, "pile", Phrase("Pile {number}", number=number), pickable=True)
            for number, pile in enumerate(self.table.piles, 1)
        ]
        columns = 3 if len(piles) == 9 else 4
        return [self.counted_pile(self.table.stock, Phrase("Stock")), Group("grid", piles, columns=columns)]

    def instruction(self) -> Phrase:
        return Phrase("Choose two cards of the same rank.")

    def offers(self, picked: list[Pick]) -> list[Offer]:
        cards = [pick.card for pick in picked]
        return [self.offer(Phrase("Cover the pair"), COVER.of(cards), self.table.stock)] if cards else []

    def tip(self) -> Words:
        if len(self.table.moves(self.me)) > 1:
            return Phrase(
                "There is more than one pair. Any will do: the order never changes how the game ends."
            )
        return Phrase("Each pair is covered with two new cards. Use up the stock to win.")
