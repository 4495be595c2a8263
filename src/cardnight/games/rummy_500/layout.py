"""Noticing a call is part of the game, so nothing here asks the rules whether there is one."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import HIDDEN, JOKER, NO_SUIT, RANK_LETTERS, Card, card_of
from cardnight.engine.journal.events import Event
from cardnight.engine.notation.moves import Verb
from cardnight.engine.rules.results import total
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.rummy_500.events import CalledLayOff, CalledMeld, TookFromDeep
from cardnight.games.rummy_500.plays import Play, lay_moves, meld_moves, ways_to_lay, ways_to_meld
from cardnight.games.rummy_500.rules import NO_DISCARDER, Rummy500
from cardnight.games.rummy_500.verbs import DISCARD, DRAW, LAY, MELD, PASS, RUMMY, RUMMY_ON

RUMMY_CRY: Final = Phrase("Rummy!")

_MELDS: Final = "melds"
#: A joker that could be laid off in more ways than this has buttons only once a meld has been tapped.
_MOST_JOKER_BUTTONS: Final = 3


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
            return self.table.depths_of(moment.cards)
        return self.table.depths_of([moment.card]) if isinstance(moment, CalledLayOff) else []

    def _meld(self, at: int) -> Spot:
        """Each stretch of cards that scores for one seat ends with that seat's mark."""
        table = self.table
        meld, maker = table.meld_at(at), table.makers[at]
        name = Phrase("{whose} meld {number}, {name}", seat=maker, number=at + 1, name=meld.name())
        spot = self.spot(table.melds[at], "meld", name)
        scorers = table.scorers[at]
        for place, face in enumerate(spot.faces):
            if place == len(scorers) - 1 or scorers[place + 1] != scorers[place]:
                self.credit(face, scorers[place])
            if face.card == JOKER.text:
                rank, suit = meld.stands_for(place)
                face.stands_for = RANK_LETTERS[rank] if suit == NO_SUIT else card_of(rank, suit).text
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
            is_digging = self.is_me(table.seat) and table.pile.top not in cards
            takes = takes + self._calls(cards) if is_digging else self._calls(cards) + takes
        if takes:
            return takes
        if len(cards) > 1:
            return self._waiting(self._melds(MELD, cards, Phrase("Meld")), cards)
        card = cards[0]
        # Until the draw the pile's cards are there to be picked, so it cannot also be a target.
        discard = self.offer(
            Phrase("Discard {card}", card=card), DISCARD(card), table.pile if self._is_mid_turn() else None
        )
        return [*self._waiting(self._lay_offs(LAY, card), cards), discard]

    def _is_mid_turn(self) -> bool:
        return self.table.has_drawn and self.is_me(self.table.seat)

    def _calls(self, cards: list[Card]) -> list[Offer]:
        table = self.table
        if len(cards) > 1:
            return self._melds(RUMMY, cards, RUMMY_CRY)
        may_be_called = cards[0] is table.pile.top or (
            table.calling.is_deep and table.may_try_a_call(self.me)
        )
        return self._lay_offs(RUMMY_ON, cards[0]) if table.calling.includes_lay_offs and may_be_called else []

    def _takes(self, picked: list[Pick]) -> list[Offer]:
        pile = self.table.pile
        depths = [pick.number for pick in picked if pick.zone is pile]
        if not depths:
            return []
        move = self.table.take_at(min(depths))
        depth = self.table.depth_of(move)
        above = len(pile) - 1 - depth
        offer = self.offer(Phrase("Take {card}", card=move.card), move, self.table.hands[self.me])
        if above:
            offer.label = Phrase("Take {card} + {above}", card=move.card, above=above)
        offer.waits = self.table.must_play_from(depth)
        return [offer]

    def _melds(self, verb: Verb, cards: list[Card], label: Phrase) -> list[Offer]:
        """With jokers, there is a button for each thing that they could be."""
        ways = ways_to_meld(cards) if JOKER in cards else []
        if len(ways) < 2:
            return [self.offer(label, verb.of(cards), _MELDS)]
        moves = meld_moves(verb, cards)
        return [self.offer(_naming(way), moves[at], _MELDS) for at, way in enumerate(ways)]

    def _lay_offs(self, verb: Verb, card: Card) -> list[Offer]:
        offers: list[Offer] = []
        for at, meld in enumerate(self.table.melds_made()):
            ways, zone = ways_to_lay(card, meld) if card is JOKER else [], self.table.melds[at]
            if ways and not meld.is_set:
                moves = lay_moves(verb, card, at + 1, meld)
                offers += [self.offer(_naming(way), moves[end], zone) for end, way in enumerate(ways)]
            else:
                label = template("Add to {name}") if verb is LAY else template("Rummy! {name}")
                offers.append(self.offer(Phrase(label, name=meld.name()), verb(card, at + 1), zone))
        if card is JOKER and len([offer for offer in offers if offer.refusal is None]) > _MOST_JOKER_BUTTONS:
            for offer in offers:
                offer.button = False
            offers.append(Offer("", "", refusal=Phrase("Tap the meld that the joker is to join.")))
        return offers

    def _waiting(self, offers: list[Offer], cards: list[Card]) -> list[Offer]:
        """A play stays in the tray for as long as a card that was taken has yet to go down."""
        for offer in offers:
            offer.waits = self.table.owed is not HIDDEN and self.table.owed not in cards
        return offers

    def tip(self) -> Tip | None:
        table = self.table
        if table.discarder not in (NO_DISCARDER, self.me) and not self.is_me(table.seat):
            if table.calling.is_deep and len(table.pile) > 2:
                return Tip(table.pile, Phrase("You may call Rummy on cards anywhere in the pile."))
            if table.calling.includes_lay_offs and table.makers:
                return Tip(table.pile, Phrase("If a discard ever fits a meld on the table, call Rummy."))
            return Tip(table.pile, Phrase("If a discard ever completes a meld within the pile, call Rummy."))
        if not self.is_me(table.seat) or table.undecided:
            return None
        if not table.hands[self.me].cards:
            if table.needs_last_discard:
                return Tip(
                    table.stock, Phrase("You are floating: play on until you can discard a last card.")
                )
            return Tip(table.stock, Phrase("You are floating: play on until you can go out."))
        if not table.has_drawn:
            deep = Phrase("You may take from deep in the pile, if you play the deepest card.")
            if not table.free_takes:
                deep = Phrase("You may take any discard that you can play, with all those on top of it.")
            return Tip(table.pile, deep) if len(table.pile) > 1 else None
        if table.hands[self.me].holds(JOKER):
            return Tip(JOKER, Phrase("A joker can be any card. Choose it with a meld, then say which."))
        if table.makers:
            return Tip(_MELDS, Phrase("You may add a card to anybody's meld, and its points are yours."))
        return Tip(table.hands[self.me], Phrase("Meld three or more of a rank, or a run in one suit."))


def _naming(way: Play) -> Phrase:
    if way.meld.is_set:
        return Phrase("Set of {rank:ranks}", rank=way.meld.natural.rank)
    cards = [card_of(rank, suit) for rank, suit in way.jokers()]
    return Phrase("Joker as {card}", card=cards[0]) if len(cards) == 1 else way.meld.name()
