from typing import ClassVar, Final

from cardnight.engine.journal.events import Reported
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Prop, Spot
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.spoons.rules import DRAW, GRAB, PASS, Spoons

_SPOONS: Final = "spoons"


class SpoonsLayout(Layout[Spoons]):
    PICKING: ClassVar[str] = "instant"

    def middle(self) -> list[Item]:
        spoons: list[Item] = [Prop(f"spoon{number}", "spoon") for number in range(self.table.spoons_left())]
        return [Group("row", spoons, id=_SPOONS), *self._proof()]

    def _proof(self) -> list[Item]:
        """When a round ends, the cards with which the first spoon was taken."""
        result = self.table.result
        if result is None or not (isinstance(self.moment, Reported) or self.table.is_over):
            return []
        grabber = result.tallies[0]
        faces = [Face(card.text) for card in grabber.lines[0].cards]
        label = Phrase("{who} grabbed first", seat=grabber.seats[0])
        return [Spot("proof", "meld", faces, len(faces), label, label)]

    def seat_items(self, seat: int) -> list[Item]:
        table = self.table
        if table.is_out(seat):
            return []
        supply = table.supply(seat)
        pile = self.spot(supply, "pile", Phrase("Stock") if supply is table.stock else Phrase("Waiting"))
        pile.shows_count = True
        items: list[Item] = [self.hand(table.hands[seat], seat), pile]
        if seat in table.grabbers:
            items.append(Prop(f"spoon-of{seat}", "spoon"))
        return [Group("row", items)]

    def seat_note(self, seat: int) -> Words:
        return "" if self.table.is_out(seat) else self.table.letters(seat) or ""

    def instruction(self) -> Phrase:
        if self.table.must_pass(self.me):
            return Phrase("Pass a card to your left.")
        if self.table.supply(self.me).cards:
            return Phrase("Pick up a card.")
        return Phrase("Wait for a card, and watch the spoons.")

    def waiting(self) -> Words:
        if self.table.is_out(self.me):
            return Phrase("You are out, and the rest play on.")
        return Phrase("Everyone is playing at once.")

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if table.is_out(self.me):
            return []
        if picked:
            card, left = picked[0].card, table.next_in_play(self.me)
            pile = None if table.supply(left) is table.stock else table.waiting[left]
            return [self.offer(Phrase("Pass {card}", card=card), PASS(card), pile)]
        # The spoons can always be tried, and never light up: that would tell that one has gone.
        grab = Offer(Phrase("Grab a spoon"), GRAB().text, _SPOONS, button=False, unmarked=True)
        return [self.offer(Phrase("Pick up"), DRAW(), table.supply(self.me)), grab]

    def glance(self) -> Phrase:
        return Phrase("{n:# spoon|# spoons} on the table.", n=self.table.spoons_left())

    def tip(self) -> Tip | None:
        if self.table.setup.flag("false_grab"):
            return Tip(
                _SPOONS, Phrase("Take one with four of a kind, or once one has gone. Any sooner loses.")
            )
        return Tip(_SPOONS, Phrase("With four of a kind, take a spoon. Once anyone has, so may you."))
