from typing import ClassVar

from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer
from cardnight.games.matching_pairs.rules import COVER, MatchingPairs


class MatchingPairsLayout(Layout[MatchingPairs]):
    PICKING: ClassVar[str] = "many"

    def middle(self) -> list[Item]:
        piles: list[Item] = [
            self.spot(pile, "pile", f"Pile {number}", pickable=True)
            for number, pile in enumerate(self.table.piles, 1)
        ]
        columns = 3 if len(piles) == 9 else 4
        return [self.counted_pile(self.table.stock, "Stock"), Group("grid", piles, columns=columns)]

    def instruction(self) -> str:
        return "Choose two cards of the same rank."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        if not picked:
            return []
        return [self.offer("Cover the pair", COVER.of([pick.card for pick in picked]), self.table.stock)]

    def tip(self) -> str:
        if len(self.table.moves(self.me)) > 1:
            return "There is more than one pair. Any will do: the order never changes how the game ends."
        return "Each pair is covered with two new cards. Use up the stock to win."
