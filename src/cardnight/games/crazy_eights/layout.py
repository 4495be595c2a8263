from cardnight.engine.cards.cards import SUIT_LETTERS, SUIT_NAMES, SUITS, of_rank
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.phrases import counted, show
from cardnight.games.crazy_eights.rules import DRAW, EIGHT, PASS, PLAY, PLAY_EIGHT, CrazyEights


class CrazyEightsLayout(Layout[CrazyEights]):
    def middle(self) -> list[Item]:
        table = self.table
        stock = self.counted_pile(table.stock, "Stock")
        discards = self.spot(table.discards, "pile", "Discards", "Discards")
        suit = Prop("suit", "suit", SUIT_LETTERS[table.suit], SUIT_NAMES[table.suit].capitalize())
        row: list[Item] = [stock, discards, suit]
        if table.setup.flag("aces_reverse") and table.players > 2:
            row.append(Prop("direction", "direction", "clockwise" if table.is_clockwise else "anticlockwise"))
        return [Group("row", row)]

    def seat_items(self, seat: int) -> list[Item]:
        return [self.hand(self.table.hands[seat], seat)]

    def seat_note(self, seat: int) -> str:
        target = self.table.setup.number("target")
        return f"{self.table.scores[seat]} of {target}" if target else ""

    def instruction(self) -> str:
        table = self.table
        draw = f"draw {counted(table.owed, 'card')}" if table.owed else "draw a card"
        if table.hands[self.me].count_of(table.playable()):
            instead = f", or {draw}" if table.free_draw and table.may_draw() else ""
            return f"Your turn: play {table.wanted()}{instead}."
        if not table.may_draw():
            return "Nothing plays, so pass."
        return f"Your turn: {'you have no two' if table.owed else 'nothing plays'}, so {draw}."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if not picked:
            draw = f"Draw {table.owed}" if table.owed else "Draw"
            return [self.offer(draw, DRAW(), table.stock), self.offer("Pass", PASS())]
        card = picked[0].card
        moves = table.distinct(
            self.me, [PLAY_EIGHT(card, suit) for suit in SUITS] if card.rank == EIGHT else [PLAY(card)]
        )
        if len(moves) == 1:
            return [self.offer(f"Play {show(card)}", moves[0], table.discards)]
        offers = [self.offer(SUIT_NAMES[move.number].capitalize(), move, table.discards) for move in moves]
        for offer, move in zip(offers, moves, strict=True):
            offer.picture = SUIT_LETTERS[move.number]
        return offers

    def tip(self) -> str:
        table = self.table
        if table.owed:
            return "After a two, only another two will play. It adds two more for the next player to draw."
        if table.discards.top.suit != table.suit:
            return "An eight has changed the suit. The suit to follow is shown beside the discards."
        if table.seat == self.me and table.hands[self.me].count_of(of_rank(EIGHT)):
            return "An eight goes on anything and lets you name the suit, so it is worth saving."
        return ""
