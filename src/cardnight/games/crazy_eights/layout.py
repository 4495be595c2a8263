from cardnight.engine.cards.cards import SUIT_LETTERS
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.crazy_eights.rules import DRAW, EIGHTS, PASS, CrazyEights, ways_to_play


class CrazyEightsLayout(Layout[CrazyEights]):
    def middle(self) -> list[Item]:
        table = self.table
        stock = self.counted_pile(table.stock, Phrase("Stock"))
        discards = self.spot(table.discards, "pile", Phrase("Discards"), Phrase("Discards"))
        suit = Prop("suit", "suit", SUIT_LETTERS[table.suit], Phrase("{suit:suits}", suit=table.suit))
        return [Group("row", [stock, discards, suit])]

    def is_clockwise(self) -> bool:
        return self.table.is_clockwise

    def seat_items(self, seat: int) -> list[Item]:
        return [self.hand(self.table.hands[seat], seat)]

    def seat_note(self, seat: int) -> Words:
        target = self.table.setup.number("target")
        return Phrase("{score} of {target}", score=self.table.scores[seat], target=target) if target else ""

    def instruction(self) -> Phrase:
        table = self.table
        if not table.hands[self.me].holds_any(table.playable()):
            if not table.may_draw():
                return Phrase("Nothing plays, so pass.")
            if table.owed:
                return Phrase("Your turn: you have no two, so draw {n:# card|# cards}.", n=table.owed)
            return Phrase("Your turn: nothing plays, so draw a card.")
        if not (table.free_draw and table.may_draw()):
            return Phrase("Your turn: play {wanted}.", wanted=table.wanted())
        if table.owed:
            return Phrase("Your turn: play another two, or draw {n:# card|# cards}.", n=table.owed)
        return Phrase("Your turn: play {wanted}, or draw a card.", wanted=table.wanted())

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if not picked:
            draw = Phrase("Draw {count}", count=table.owed) if table.owed else Phrase("Draw")
            return [self.offer(draw, DRAW(), table.stock), self.offer(Phrase("Pass"), PASS())]
        moves = table.distinct(self.me, ways_to_play(picked[0].card))
        offers = [self.offer(Phrase("Play {card}", card=move.card), move, table.discards) for move in moves]
        if len(moves) > 1:
            for offer, move in zip(offers, moves, strict=True):
                offer.label = Phrase("{suit:suits}", suit=move.number)
                offer.picture = SUIT_LETTERS[move.number]
        return offers

    def tip(self) -> Words:
        table = self.table
        if table.owed:
            return Phrase(
                "After a two, only another two will play. It adds two more for the next player to draw."
            )
        if table.discards.top.suit != table.suit:
            return Phrase("An eight has changed the suit. The suit to follow is shown beside the discards.")
        if table.seat == self.me and table.hands[self.me].holds_any(EIGHTS):
            return Phrase("An eight goes on anything and lets you name the suit, so it is worth saving.")
        return ""
