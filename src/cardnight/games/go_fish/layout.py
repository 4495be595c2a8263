from typing import ClassVar, Final

from cardnight.engine.cards.cards import Card
from cardnight.engine.info import Help
from cardnight.engine.journal.events import Event
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Prop, Spot
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.go_fish.events import Asked, FishedUp, HadNone, HandedOver, LaidSet
from cardnight.games.go_fish.rules import ASK, GoFish

BY_PICTURE: Final = Help("by_picture", "Ask by picture", is_for_children=True)

#: With more seats than this, a button has only a name, to fit a phone.
_MOST_SEATS_ASKED_IN_FULL: Final = 3
_CARDS_AFLOAT: Final = 7
#: An ask, its answer, a draw, a set, two refills with their sets, and the result.
_MOST_EVENTS_IN_A_MOVE: Final = 13


class GoFishLayout(Layout[GoFish]):
    SHOWS_SCORES: ClassVar[bool] = True
    SHOWS_DEALER: ClassVar[bool] = False

    def middle(self) -> list[Item]:
        pond = self.spot(self.table.stock, "heap", Phrase("Pond"), Phrase("Pond"), last=_CARDS_AFLOAT)
        pond.shows_count = True
        faces = [Face(card.text) for card in self._caught()]
        catch: list[Item] = [Spot("catch", "meld", faces, len(faces), "", Phrase("Caught"))] if faces else []
        return [Group("row", [pond, *catch, *self._asked_for()])]

    def _asked_for(self) -> list[Item]:
        """For a child who cannot read the question, its rank as it looks on a card."""
        if BY_PICTURE.name not in self.helps or not isinstance(self.moment, Asked):
            return []
        return [
            Prop("asked-for", "number", Phrase("{rank:corner}", rank=self.moment.rank), Phrase("Asked for"))
        ]

    def _caught(self) -> tuple[Card, ...]:
        """The cards that a moment is about. They are shown to all on their way into a hand."""
        moment = self.moment
        if isinstance(moment, HandedOver):
            return () if self.is_me(self.table.seat) else moment.cards
        return (moment.card,) if isinstance(moment, FishedUp) and not self.is_me(moment.seat) else ()

    def seat_items(self, seat: int) -> list[Item]:
        """One card stands for each set."""
        table, moment = self.table, self.moment
        hand = self.hand(table.hands[seat], seat)
        if isinstance(moment, HandedOver | FishedUp):
            cards = moment.cards if isinstance(moment, HandedOver) else (moment.card,)
            for face in hand.faces:
                if face.card in [card.text for card in cards]:
                    face.highlighted = True
        sets = self.spot(table.sets[seat], "fan", Phrase("Sets"), Phrase("Sets") if self.is_me(seat) else "")
        laid = sets.faces[-table.book :]
        sets.faces = sets.faces[:: table.book]
        if isinstance(moment, LaidSet) and moment.seat == seat:
            sets.faces[-1:] = [Face(face.card, highlighted=True) for face in laid]
        sets.count = len(sets.faces)
        if not sets.faces:
            return [hand]
        return [Group("shelf", [sets]), hand] if self.is_me(seat) else [hand, sets]

    def seat_says(self, seat: int) -> Words:
        """The last question and its answer hang in the air until the next, but not over one's own hand."""
        if self.is_me(seat) and self.moment is None:
            return ""
        events = self.table.journal.events
        answer: Words = ""
        for event in [] if self.table.is_over else events.since(events.length - _MOST_EVENTS_IN_A_MOVE)[::-1]:
            if isinstance(event, HadNone):
                answer = Phrase("Go fish!")
            elif isinstance(event, HandedOver):
                answer = Phrase("Yes, {count:word}.", count=len(event.cards))
            elif isinstance(event, Asked):
                return self._question(event) if seat == event.seat else answer if seat == event.other else ""
        return ""

    def _question(self, ask: Asked) -> Phrase:
        if self.is_me(ask.other):
            return Phrase("Do you have {rank:ranks}?", rank=ask.rank)
        return Phrase("Any {rank:ranks}, {who}?", rank=ask.rank, seat=ask.other)

    def caption(self, moment: Event) -> Words:
        return Phrase("Go fish!") if isinstance(moment, HadNone) else moment.line()

    def instruction(self) -> Phrase:
        if BY_PICTURE.name in self.helps:
            return Phrase("Pick a card, then a player.")
        return Phrase("Your turn: pick a card, and ask for more like it.")

    def offers(self, picked: list[Pick]) -> list[Offer]:
        others = [other for other in self.table.round_from(self.me)[1:] if not self.table.is_out(other)]
        return [self._asking(other, pick.card) for pick in picked for other in others]

    def _asking(self, other: int, card: Card) -> Offer:
        offer = self.offer(Phrase("{who}", seat=other), ASK.pair(other, card.rank), self.table.hands[other])
        offer.seat = other
        if self.table.players <= _MOST_SEATS_ASKED_IN_FULL:
            if BY_PICTURE.name in self.helps:
                offer.label, offer.picture = Phrase("{who}?", seat=other), card.text
            else:
                offer.label = Phrase("Ask {who}", seat=other)
        return offer

    def tip(self) -> Tip | None:
        table = self.table
        if not self.is_me(table.seat):
            return None
        for event in table.events():
            if isinstance(event, Asked) and not self.is_me(event.seat):
                return Tip(table.hands[event.seat], Phrase("Listen: whoever asks for a rank must hold one."))
        aim = Phrase("Collect {size:word} of a kind. If you get what you ask for, go again.", size=table.book)
        return Tip(table.hands[self.me], aim)
