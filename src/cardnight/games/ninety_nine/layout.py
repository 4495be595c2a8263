from typing import Final

from cardnight.engine.info import Help
from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.ninety_nine.rules import CARDS_DEALT, DRAW, NinetyNine

REMINDER: Final = Help("draw_reminder", "Remind me to draw", is_on_at_first=True)


class NinetyNineLayout(Layout[NinetyNine]):
    def middle(self) -> list[Item]:
        table = self.table
        stock = self.spot(table.stock, "pile", Phrase("Stock"))
        stock.shows_count = True
        pile = self.spot(table.pile, "heap", Phrase("Pile"), last=3)
        total = Prop("total", "number", str(table.total), Phrase("Total"))
        return [Group("row", [stock, pile, total])]

    def is_clockwise(self) -> bool:
        return self.table.is_clockwise

    def seat_items(self, seat: int) -> list[Item]:
        table = self.table
        hand = table.hands[seat]
        if table.is_out(seat) and not hand.cards:
            return []
        if table.setup.number("lives") == 1 or not table.lives[seat]:
            return [self.hand(hand, seat)]
        return [Prop(f"lives{seat}", "chips", str(table.lives[seat]), Phrase("Lives")), self.hand(hand, seat)]

    def instruction(self) -> Phrase:
        return Phrase("Your turn: play on {total}, without passing 99.", total=self.table.total)

    def waiting(self) -> Words:
        if self.is_me(self.table.drawer) and REMINDER.name in self.helps:
            return Phrase("Draw now, before the next card is played!")
        return super().waiting()

    def offers(self, picked: list[Pick]) -> list[Offer]:
        if not picked:
            # Without the reminder, remembering to tap the stock is part of the game.
            draw = self.offer(Phrase("Draw"), DRAW(), self.table.stock, button=REMINDER.name in self.helps)
            draw.unmarked = not draw.button
            return [draw]
        return [self._playing(move) for move in self.table.plays(picked[0].card)]

    def _playing(self, move: Move) -> Offer:
        total = self.table.total_after(move)
        if move.numbers:
            label = Phrase("{value:+} for {total}", value=move.number, total=total)
        else:
            label = Phrase("Play for {total}", total=total)
        return self.offer(label, move, self.table.pile)

    def tip(self) -> Tip | None:
        table, hand = self.table, self.table.hands[self.me]
        if self.is_me(table.drawer):
            return Tip(table.stock, Phrase("Draw after each play, or you stay a card short."))
        if not self.is_me(table.seat):
            return None
        if len(hand) < CARDS_DEALT:
            return Tip(hand, Phrase("You did not draw in time, so you are short until the next round."))
        return Tip(hand, Phrase("Save fours, nines, tens and kings: they play even on 99."))
