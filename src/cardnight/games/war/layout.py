from typing import ClassVar, Final

from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Prop
from cardnight.engine.words.phrases import counted, who, whose
from cardnight.games.war.rules import FLIP, War

_MOST_SEATS_IN_A_ROW: Final = 4


class WarLayout(Layout[War]):
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        seats = [seat for seat in range(table.players) if table.shown[seat] or not table.is_out(seat)]
        cards = Group(
            "row" if table.players <= _MOST_SEATS_IN_A_ROW else "shelf",
            [self._flipped(seat) for seat in seats],
        )
        news = Prop("news", "banner", self._news())
        pot: list[Item] = [self.counted_pile(table.stock, "At stake")] if table.stock.cards else []
        beside = [*pot, *self._battles_left()]
        return [news, cards, Group("row", beside)] if len(beside) > 1 else [news, cards, *beside]

    def _flipped(self, seat: int) -> Item:
        """Drawn from the facts, as the cards of a settled battle have already gone under a pile."""
        table = self.table
        spot = self.spot(table.flipped[seat], "fan", f"{whose(seat)} flipped cards", who(seat))
        spot.faces = [Face(card.text) for card in table.shown[seat]]
        spot.count = len(spot.faces)
        if seat in table.takers:
            spot.accent = "gold"
            spot.faces[-1].highlighted = True
        elif table.at_war and seat in table.fighters:
            spot.accent = "red"
        return spot

    def _news(self) -> str:
        table = self.table
        if table.takers:
            verb = "take[s]" if len(table.takers) == 1 else "share"
            return f"{who(*table.takers)} {verb} {table.taken} cards"
        return "War!" if table.at_war else f"Battle {table.battles + 1}"

    def _battles_left(self) -> list[Item]:
        table = self.table
        left = Prop("battles", "number", str(table.battle_limit - table.battles), "Battles left")
        return [left] if table.battle_limit else []

    def seat_items(self, seat: int) -> list[Item]:
        """The seat's score is the size of its pile."""
        pile = self.table.piles[seat]
        return [] if self.table.is_out(seat) else [self.spot(pile, "pile", f"{whose(seat)} pile")]

    def seat_note(self, seat: int) -> str:
        return "At war" if self.table.at_war and seat in self.table.fighters else ""

    def instruction(self) -> str:
        table = self.table
        if not table.at_war:
            return "Flip your top card."
        down = table.cards_down(self.me)
        return (
            f"War! Lay {counted(down, 'card')} face down and flip the next."
            if down
            else "War! Flip your last card."
        )

    def offers(self, picked: list[Pick]) -> list[Offer]:
        return [self.offer("Flip", FLIP(), self.table.piles[self.me])]

    def automatic(self) -> Move | None:
        return FLIP()

    def tip(self) -> str:
        if self.table.at_war:
            return "A tie starts a war. Whoever wins it takes everything, the face-down cards too."
        return "The highest card takes them all, and aces are high."
