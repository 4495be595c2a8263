from typing import Final

from cardnight.engine.info import Help
from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.phrases import Words, show
from cardnight.games.ninety_nine.counting import LIMIT
from cardnight.games.ninety_nine.rules import CARDS_DEALT, DRAW, NinetyNine

REMINDER: Final = Help("draw_reminder", "Remind me to draw", is_on_at_first=True)


class NinetyNineLayout(Layout[NinetyNine]):
    def middle(self) -> list[Item]:
        table = self.table
        stock = self.counted_pile(table.stock, "Stock")
        pile = self.spot(table.pile, "pile", "Pile", "Pile")
        total = Prop("total", "number", str(table.total), "Total")
        direction = Prop("direction", "direction", "clockwise" if table.is_clockwise else "anticlockwise")
        return [Group("row", [stock, pile, total, direction])]

    def seat_items(self, seat: int) -> list[Item]:
        hand = self.table.hands[seat]
        return [] if self.table.is_out(seat) and not hand.cards else [self.hand(hand, seat)]

    def seat_note(self, seat: int) -> str:
        table = self.table
        if table.is_out(seat):
            return "Out"
        lives = table.lives[seat]
        return f"{lives} {'life' if lives == 1 else 'lives'}" if table.setup.number("lives") > 1 else ""

    def instruction(self) -> str:
        return f"Your turn: play on {self.table.total}, without passing {LIMIT}."

    def waiting(self) -> Words:
        if self.table.drawer == self.me and REMINDER.name in self.helps:
            return "Draw now, before the next card is played!"
        return super().waiting()

    def offers(self, picked: list[Pick]) -> list[Offer]:
        if not picked:
            # Without the reminder, remembering to tap the stock is part of the game.
            draw = self.offer("Draw", DRAW(), self.table.stock, button=REMINDER.name in self.helps)
            draw.unmarked = not draw.button
            return [draw]
        return [self._playing(move) for move in self.table.plays(picked[0].card)]

    def _playing(self, move: Move) -> Offer:
        if move.numbers:
            label = f"Add {move.number}" if move.number > 0 else f"Take off {-move.number}"
        else:
            label = f"Play {show(move.card)}"
        return self.offer(f"{label} for {self.table.total_after(move)}", move, self.table.pile)

    def tip(self) -> str:
        table = self.table
        if table.drawer == self.me:
            return "Draw after each play. If the next player beats you to it, you stay a card short."
        if table.seat != self.me:
            return ""
        if len(table.hands[self.me]) < CARDS_DEALT:
            return "You did not draw in time, so you are short of cards until the next round."
        return f"Save fours, nines, tens and kings: they can be played even on {LIMIT}."
