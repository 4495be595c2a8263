"""Noticing a call is part of the game, so nothing here asks the rules whether there is one."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.journal.events import Event
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.results import total
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.rummy_500.events import CalledLayOff, CalledMeld, TookFromDeep
from cardnight.games.rummy_500.melds import meld_name
from cardnight.games.rummy_500.rules import NO_DISCARDER, Rummy500
from cardnight.games.rummy_500.verbs import DISCARD, DRAW, LAY, MELD, PASS, RUMMY, RUMMY_ON

RUMMY_CRY: Final = Phrase("Rummy!")

_MELDS: Final = "melds"


class Rummy500Layout(Layout[Rummy500]):
    PICKING: ClassVar[str] = "many"
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        melds: list[Item] = [self._meld(at) for at in range(len(table.makers))]
        return [
            Group("shelf", melds, "" if melds else Phrase("No melds yet"), id=_MELDS),
            Group("row", [self.stock_pile(), self._pile()]),
        ]

    def _pile(self) -> Spot:
        pile = self.table.pile
        spot = self.spot(pile, "fan", Phrase("Discards"))
        if not self._is_mid_turn():
            for depth, card in enumerate(pile.cards):
                self.make_pickable(spot.faces[depth], pile, card, pile.cards[:depth].count(card), depth)
        for depth in self._depths_going():
            spot.faces[depth].highlighted = True
        return spot

    def _depths_going(self) -> list[int]:
        """In a moment, the discards that are being taken, or that make the call."""
        moment, cards = self.moment, self.table.pile.cards
        if isinstance(moment, TookFromDeep):
            return list(range(len(cards) - len(moment.cards), len(cards)))
        if isinstance(moment, CalledMeld):
            return [len(cards) - 1 - cards[::-1].index(card) for card in moment.cards]
        return [len(cards) - 1] if isinstance(moment, CalledLayOff) else []

    def _meld(self, at: int) -> Spot:
        """Each stretch of cards that scores for one seat ends with that seat's mark."""
        table = self.table
        meld, maker = table.melds[at], table.makers[at]
        name = Phrase("{whose} meld {number}, {name}", seat=maker, number=at + 1, name=meld_name(meld.cards))
        spot = self.spot(meld, "meld", name)
        scorers = table.scorers[at]
        for place, face in enumerate(spot.faces):
            if place == len(scorers) - 1 or scorers[place + 1] != scorers[place]:
                self.credit(face, scorers[place])
        return spot

    def seat_items(self, seat: int) -> list[Item]:
        table = self.table
        hand = self.hand(table.hands[seat], seat)
        for face in hand.faces:
            if face.card == table.owed.text:
                face.highlighted = True
        return [hand]

    def seat_note(self, seat: int) -> Words:
        table = self.table
        laid = total(table.scoring.laid_lines(table.laid_by(seat), table.low_aces_of(seat)))
        if table.hands[seat].cards or table.is_over:
            return Phrase("{laid} laid", laid=laid) if laid else ""
        if seat == table.discarder:
            return Phrase("{laid} laid, going out", laid=laid) if laid else Phrase("Going out")
        return Phrase("{laid} laid, floating", laid=laid) if laid else Phrase("Floating")

    def seat_says(self, seat: int) -> Words:
        moment = self.moment
        return RUMMY_CRY if isinstance(moment, CalledMeld | CalledLayOff) and moment.seat == seat else ""

    def caption(self, moment: Event) -> Words:
        if isinstance(moment, TookFromDeep):
            line = template("{who} take[s] {count:# card|# cards}, down to {card}.")
            return Phrase(line, seat=moment.seat, count=len(moment.cards), card=moment.cards[0])
        if isinstance(moment, CalledMeld):
            return Phrase("{who} call[s] Rummy on {cards}.", seat=moment.seat, cards=moment.cards)
        return moment.line()

    def instruction(self) -> Phrase:
        table = self.table
        if table.undecided:
            return Phrase("{who} [are|is] going out: call Rummy, or pass.", seat=table.discarder)
        if not table.has_drawn:
            if table.stock.cards:
                return Phrase("Your turn: draw, or choose a discard to take.")
            return Phrase("No stock is left: take a discard, or pass to end the hand.")
        if table.owed is not HIDDEN:
            return Phrase("Meld {card}, or lay it off.", card=table.owed)
        return Phrase("Choose cards to meld, or one to lay off or discard.")

    def progress(self) -> Words:
        owed = self.table.owed
        return "" if owed is HIDDEN else Phrase("Your take stands once {card} is on the table", card=owed)

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if not picked:
            return [self.offer(Phrase("Draw"), DRAW(), table.stock), self.offer(Phrase("Pass"), PASS())]
        cards = [pick.card for pick in picked]
        takes = self._takes(picked)
        if not self._is_mid_turn() and all(table.pile.holds(card) for card in cards):
            takes = self._calls(cards) + takes
        if takes:
            return takes
        if len(cards) > 1:
            return [self._laying(Phrase("Meld"), MELD.of(cards), _MELDS)]
        card = cards[0]
        # Until the draw the pile's cards are there to be picked, so it cannot also be a target.
        discard = self.offer(
            Phrase("Discard {card}", card=card), DISCARD(card), table.pile if self._is_mid_turn() else None
        )
        return [*[self._lay(card, at) for at in range(len(table.makers))], discard]

    def _is_mid_turn(self) -> bool:
        return self.table.has_drawn and self.table.seat == self.me

    def _calls(self, cards: list[Card]) -> list[Offer]:
        table = self.table
        if len(cards) > 1:
            return [self.offer(RUMMY_CRY, RUMMY.of(cards), _MELDS)]
        if not table.calls_layoffs or cards[0] is not table.pile.top:
            return []
        return [
            self.offer(Phrase("Rummy! {name}", name=meld_name(meld.cards)), RUMMY_ON(cards[0], at), meld)
            for at, meld in enumerate(table.melds[: len(table.makers)], 1)
        ]

    def _takes(self, picked: list[Pick]) -> list[Offer]:
        pile = self.table.pile
        depths = [pick.number for pick in picked if pick.zone is pile]
        if not depths:
            return []
        move, above = self.table.take_at(min(depths)), len(pile) - 1 - min(depths)
        offer = self.offer(Phrase("Take {card}", card=move.card), move, self.table.hands[self.me])
        if above:
            offer.label = Phrase("Take {card} + {above}", card=move.card, above=above)
            offer.waits = True
        return [offer]

    def _lay(self, card: Card, at: int) -> Offer:
        meld = self.table.melds[at]
        return self._laying(Phrase("Add to {name}", name=meld_name(meld.cards)), LAY(card, at + 1), meld.name)

    def _laying(self, label: Phrase, move: Move, target: str) -> Offer:
        offer = self.offer(label, move, target)
        offer.waits = self.table.owed is not HIDDEN and self.table.owed not in move.cards
        return offer

    def tip(self) -> Tip | None:
        table = self.table
        if table.discarder not in (NO_DISCARDER, self.me) and table.seat != self.me:
            if table.calls_layoffs and table.makers:
                return Tip(table.pile, Phrase("If a discard ever fits a meld on the table, call Rummy."))
            return Tip(table.pile, Phrase("If a discard ever completes a meld within the pile, call Rummy."))
        if table.seat != self.me or table.undecided:
            return None
        if not table.hands[self.me].cards:
            if table.needs_last_discard:
                return Tip(
                    table.stock, Phrase("You are floating: play on until you can discard a last card.")
                )
            return Tip(table.stock, Phrase("You are floating: play on until you can go out."))
        if not table.has_drawn:
            deep = Phrase("You may take from deep in the pile, if you play the deepest card.")
            return Tip(table.pile, deep) if len(table.pile) > 1 else None
        if table.makers:
            return Tip(_MELDS, Phrase("You may add a card to anybody's meld, and its points are yours."))
        return Tip(table.hands[self.me], Phrase("Meld three or more of a rank, or a run in one suit."))
