from cardnight.engine.cards.cards import SUIT_LETTERS
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.crazy_eights.last_card import CALL
from cardnight.games.crazy_eights.rules import DRAW, PASS, CrazyEights


class CrazyEightsLayout(Layout[CrazyEights]):
    def middle(self) -> list[Item]:
        table = self.table
        stock = self.spot(table.stock, "pile", Phrase("Stock"))
        stock.shows_count = True
        piles: list[Item] = [stock, self.spot(table.discards, "heap", Phrase("Discards"), last=3)]
        if table.discards.top.is_among(table.wild) and not table.is_over:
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
                return Phrase(
                    "Your turn: you have no {rank:rank}, so draw {n:# card|# cards}.",
                    rank=table.discards.top.rank,
                    n=table.owed,
                )
            return Phrase("Your turn: nothing plays, so draw a card.")
        if not (table.drawing.is_free and table.may_draw()):
            return Phrase("Your turn: play {wanted}.", wanted=table.wanted())
        if table.owed:
            return Phrase(
                "Your turn: play {wanted}, or draw {n:# card|# cards}.", wanted=table.wanted(), n=table.owed
            )
        return Phrase("Your turn: play {wanted}, or draw.", wanted=table.wanted())

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if not picked:
            draw = Phrase("Draw {count}", count=table.owed) if table.owed else Phrase("Draw")
            return [
                *self._calling(),
                self.offer(draw, DRAW(), table.stock),
                self.offer(Phrase("Pass"), PASS()),
            ]
        moves = table.distinct(self.me, table.ways_to_play.of(picked[0].card.bit))
        offers = [self.offer(Phrase("Play {card}", card=move.card), move, table.discards) for move in moves]
        if len(moves) > 1:
            for offer, move in zip(offers, moves, strict=True):
                offer.label = Phrase("{suit:suits}", suit=move.number)
                offer.picture = SUIT_LETTERS[move.number]
        return offers

    def _calling(self) -> list[Offer]:
        if not self.table.is_call_due(self.me):
            return []
        call = self.offer(Phrase("Last card!"), CALL())
        call.stays = True
        return [call]

    def tip(self) -> Tip | None:
        table, hand, top = self.table, self.table.hands[self.me], self.table.discards.top
        if table.is_call_due(self.me):
            return Tip(CALL(), Phrase("Call before you play, or you draw two."))
        if table.owed:
            only = template(
                "Only {rank:a_rank} plays on {rank:a_rank}. It adds {n:word} more {n:card|cards} to draw."
            )
            return Tip(table.discards, Phrase(only, rank=top.rank, n=table.actions.of(top).draws))
        if top.suit != table.suit:
            return Tip("suit", Phrase("{rank:a_rank} has changed the suit to this.", rank=top.rank))
        if self.is_me(table.seat) and hand.holds_any(table.wild):
            card = hand.those_of(table.wild)[0]
            return Tip(card, Phrase("{rank:a_rank} goes on anything, and names the suit.", rank=card.rank))
        return None
