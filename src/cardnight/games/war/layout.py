from typing import ClassVar, Final

from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Prop
from cardnight.engine.words.phrases import Phrase, Words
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
        pot: list[Item] = [self.counted_pile(table.stock, Phrase("At stake"))] if table.stock.cards else []
        beside = [*pot, *self._battles_left()]
        return [news, cards, Group("row", beside)] if len(beside) > 1 else [news, cards, *beside]

    def _flipped(self, seat: int) -> Item:
        """Drawn from the facts, as the cards of a settled battle have already gone under a pile."""
        table, name = self.table, Phrase("{whose} flipped cards", seat=seat)
        spot = self.spot(table.flipped[seat], "fan", name, Phrase("{who}", seat=seat))
        spot.faces = [Face(card.text) for card in table.shown[seat]]
        spot.count = len(spot.faces)
        if seat in table.takers:
            spot.accent = "gold"
            spot.faces[-1].highlighted = True
        elif table.at_war and seat in table.fighters:
            spot.accent = "red"
        return spot

    def _news(self) -> Phrase:
        table = self.table
        if len(table.takers) > 1:
            return Phrase("{who} share {n:# card|# cards}", seat=table.takers, n=table.taken)
        if table.takers:
            return Phrase("{who} take[s] {n:# card|# cards}", seat=table.takers, n=table.taken)
        return Phrase("War!") if table.at_war else Phrase("Battle {number}", number=table.battles + 1)

    def _battles_left(self) -> list[Item]:
        table = self.table
        left = Prop("battles", "number", str(table.battle_limit - table.battles), Phrase("Battles left"))
        return [left] if table.battle_limit else []

    def seat_items(self, seat: int) -> list[Item]:
        """The seat's score is the size of its pile."""
        pile = self.table.piles[seat]
        return [] if self.table.is_out(seat) else [self.spot(pile, "pile", Phrase("{whose} pile", seat=seat))]

    def seat_note(self, seat: int) -> Words:
        return Phrase("At war") if self.table.at_war and seat in self.table.fighters else ""

    def instruction(self) -> Phrase:
        if down := self.table.cards_down(self.me):
            return Phrase("War! Lay {n:# card|# cards} face down and flip the next.", n=down)
        return Phrase("War! Flip your last card.") if self.table.at_war else Phrase("Flip your top card.")

    def offers(self, picked: list[Pick]) -> list[Offer]:
        return [self.offer(Phrase("Flip"), FLIP(), self.table.piles[self.me])]

    def automatic(self) -> Move | None:
        return FLIP()

    def tip(self) -> Words:
        if self.table.at_war:
            return Phrase("A tie starts a war. Whoever wins it takes everything, the face-down cards too.")
        return Phrase("The highest card takes them all, and aces are high.")
