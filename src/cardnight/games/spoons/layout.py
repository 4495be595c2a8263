from typing import ClassVar, Final

from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.phrases import counted, show
from cardnight.games.spoons.rules import DRAW, GRAB, PASS, Spoons

_SPOONS: Final = "spoons"


class SpoonsLayout(Layout[Spoons]):
    PICKING: ClassVar[str] = "instant"

    def middle(self) -> list[Item]:
        spoons: list[Item] = [Prop(f"spoon{number}", "spoon") for number in range(self.table.spoons_left())]
        return [Group("row", spoons, id=_SPOONS)]

    def seat_items(self, seat: int) -> list[Item]:
        table = self.table
        if table.is_out(seat):
            return []
        supply = table.supply(seat)
        items: list[Item] = [
            self.hand(table.hands[seat], seat),
            self.counted_pile(supply, "Stock" if supply is table.stock else "Waiting"),
        ]
        if seat in table.grabbers:
            items.append(Prop(f"spoon-of{seat}", "spoon"))
        return [Group("row", items)]

    def seat_note(self, seat: int) -> str:
        letters = self.table.letters(seat)
        if self.table.is_out(seat):
            return "Out"
        return f"You have spelt {letters}" if letters and seat == self.me else letters

    def instruction(self) -> str:
        if self.table.must_pass(self.me):
            return "Pass a card to your left."
        return (
            "Pick up a card."
            if self.table.supply(self.me).cards
            else "Wait for a card, and watch the spoons."
        )

    def waiting(self) -> str:
        return (
            "You are out, and the rest play on."
            if self.table.is_out(self.me)
            else "Everyone is playing at once."
        )

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if table.is_out(self.me):
            return []
        if picked:
            card = picked[0].card
            return [self.offer(f"Pass {show(card)}", PASS(card), table.waiting[table.next_after(self.me)])]
        # The spoons can always be tried, and never light up: that would tell that one has gone.
        grab = Offer("Grab a spoon", GRAB().text, _SPOONS, button=False, unmarked=True)
        return [self.offer("Pick up", DRAW(), table.supply(self.me)), grab]

    def glance(self) -> str:
        return f"{counted(self.table.spoons_left(), 'spoon')} on the table."

    def tip(self) -> str:
        if self.table.setup.flag("false_grab"):
            return "Take a spoon with four of a kind, or once one has gone. Any sooner, and you lose."
        return "With four of a kind, take a spoon. As soon as anyone has taken one, so may you."
