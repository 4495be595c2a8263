from cardnight.engine.cards.cards import SUIT_LETTERS
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.crazy_eights.rules import DRAW, EIGHT, EIGHTS, PASS, CrazyEights, ways_to_play


class CrazyEightsLayout(Layout[CrazyEights]):
    def middle(self) -> list[Item]:
        table = self.table
        stock = self.spot(table.stock, "pile", Phrase("Stock"))
        stock.shows_count = True
        piles: list[Item] = [stock, self.spot(table.discards, "heap", Phrase("Discards"), last=3)]
        if table.discards.top.rank == EIGHT and not table.is_over:
            piles.append(
                Prop("suit", "suit", SUIT_LETTERS[table.suit], Phrase("{suit:suits}", suit=table.suit))
            )
        return [Group("row", piles)]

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
        return Phrase("Your turn: play {wanted}, or draw.", wanted=table.wanted())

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

    def tip(self) -> Tip | None:
        table, hand = self.table, self.table.hands[self.me]
        if table.owed:
            return Tip(table.discards, Phrase("Only a two plays on a two. It adds two more cards to draw."))
        if table.discards.top.suit != table.suit:
            return Tip("suit", Phrase("An eight has changed the suit to this."))
        if table.seat == self.me and hand.holds_any(EIGHTS):
            return Tip(hand.those_of(EIGHTS)[0], Phrase("An eight goes on anything, and names the suit."))
        return None
