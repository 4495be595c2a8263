from typing import Final

from cardnight.engine.info import Help
from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.ninety_nine.rules import CARDS_DEALT, DRAW, NinetyNine

REMINDER: Final = Help("draw_reminder", "Remind me to draw", is_on_at_first=True)


class NinetyNineLayout(Layout[NinetyNine]):
    def middle(self) -> list[Item]:
        table = self.table
        stock = self.counted_pile(table.stock, Phrase("Stock"))
        pile = self.spot(table.pile, "pile", Phrase("Pile"), Phrase("Pile"))
        total = Prop("total", "number", str(table.total), Phrase("Total"))
        return [Group("row", [stock, pile, total])]

    def is_clockwise(self) -> bool:
        return self.table.is_clockwise

    def seat_items(self, seat: int) -> list[Item]:
        hand = self.table.hands[seat]
        return [] if self.table.is_out(seat) and not hand.cards else [self.hand(hand, seat)]

    def seat_note(self, seat: int) -> Words:
        table = self.table
        if table.is_out(seat):
            return Phrase("Out")
        lives = table.lives[seat]
        return Phrase("{n:# life|# lives}", n=lives) if table.setup.number("lives") > 1 else ""

    def instruction(self) -> Phrase:
        return Phrase("Your turn: play on {total}, without passing 99.", total=self.table.total)

    def waiting(self) -> Words:
        if self.table.drawer == self.me and REMINDER.name in self.helps:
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
        if not move.numbers:
            label = Phrase("Play {card} for {total}", card=move.card, total=total)
        elif move.number > 0:
            label = Phrase("Add {value} for {total}", value=move.number, total=total)
        else:
            label = Phrase("Take off {value} for {total}", value=-move.number, total=total)
        return self.offer(label, move, self.table.pile)

    def tip(self) -> Words:
        table = self.table
        if table.drawer == self.me:
            return Phrase("Draw after each play. If the next player beats you to it, you stay a card short.")
        if table.seat != self.me:
            return ""
        if len(table.hands[self.me]) < CARDS_DEALT:
            return Phrase("You did not draw in time, so you are short of cards until the next round.")
        return Phrase("Save fours, nines, tens and kings: they can be played even on 99.")
