from cardnight.kit import Group, Item, Layout, Offer, Pick, show
from little_whist.rules import PLAY, LittleWhist


class LittleWhistLayout(Layout[LittleWhist]):
    SHOWS_SCORES = True

    def middle(self) -> list[Item]:
        table = self.table
        trumps = self.spot(table.trump, "pile", "Trumps", "Trumps")
        last = self.spot(table.taken, "spread", "Last trick", "Last trick", last=table.players)
        return [Group("row", [trumps, last]), self.spot(table.trick, "spread", "Trick", "Trick")]

    def seat_items(self, seat: int) -> list[Item]:
        return [self.hand(self.table.hands[seat], seat)]

    def instruction(self) -> str:
        return "Follow suit if you can." if self.table.trick.cards else "Lead any card."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        return [self.offer(f"Play {show(pick.card)}", PLAY(pick.card), self.table.trick) for pick in picked]
