from typing import ClassVar, Final

from cardnight.engine.cards.cards import Card
from cardnight.engine.info import Help
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Item, Offer, Prop
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.go_fish.events import Asked, FishedUp, HandedOver
from cardnight.games.go_fish.rules import ASK, GoFish

BY_PICTURE: Final = Help("by_picture", "Ask by picture")

#: With more seats than this, the buttons leave out the rank, to fit a phone.
_MOST_SEATS_ASKED_IN_FULL: Final = 3


class GoFishLayout(Layout[GoFish]):
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        stock, answer = self.counted_pile(self.table.stock, Phrase("Pond")), self._last_answer()
        return [stock] if answer is None else [stock, Prop("answer", "banner", answer)]

    def _last_answer(self) -> Phrase | None:
        given, was_lucky = 0, False
        for event in reversed(self.table.events()):
            if isinstance(event, Asked):
                return _answer(event, given, was_lucky)
            if isinstance(event, HandedOver):
                given = len(event.cards)
            was_lucky = was_lucky or isinstance(event, FishedUp)
        return None

    def seat_items(self, seat: int) -> list[Item]:
        """One card stands for each set."""
        table = self.table
        hand = self.hand(table.hands[seat], seat)
        sets = self.spot(table.sets[seat], "fan", Phrase("Sets laid down"), Phrase("Sets"))
        sets.faces = sets.faces[:: table.book]
        sets.count = len(sets.faces)
        return [hand, sets] if sets.faces else [hand]

    def instruction(self) -> Phrase:
        if BY_PICTURE.name in self.helps:
            return Phrase("Pick a card.")
        return Phrase("Your turn: pick a card, and ask someone for more like it.")

    def offers(self, picked: list[Pick]) -> list[Offer]:
        others = [other for other in self.table.round_from(self.me)[1:] if not self.table.is_out(other)]
        return [self._asking(other, pick.card) for pick in picked for other in others]

    def _asking(self, other: int, card: Card) -> Offer:
        offer = self.offer(
            Phrase("Ask {who}", seat=other), ASK.pair(other, card.rank), self.table.hands[other]
        )
        if BY_PICTURE.name in self.helps:
            offer.label, offer.picture = Phrase("{who}?", seat=other), card.text
        elif self.table.players <= _MOST_SEATS_ASKED_IN_FULL:
            offer.label = Phrase("Ask {who} for {rank:ranks}", seat=other, rank=card.rank)
        return offer

    def tip(self) -> Words:
        if self.table.seat != self.me:
            return ""
        if any(isinstance(event, Asked) and event.seat != self.me for event in self.table.events()):
            return Phrase("Listen to what the others ask for: they must hold one themselves.")
        return Phrase(
            "Collect {size:word} of a kind. Whenever you get what you ask for, you go again.",
            size=self.table.book,
        )


def _answer(ask: Asked, given: int, was_lucky: bool) -> Phrase:
    seat, rank = ask.other, ask.rank
    if given:
        return Phrase("{who} gave {given:# {rank:rank}|# {rank:ranks}}.", seat=seat, given=given, rank=rank)
    if was_lucky:
        return Phrase("{who} had no {rank:ranks}, but the pond did!", seat=seat, rank=rank)
    return Phrase("{who} had no {rank:ranks}. Go fish!", seat=seat, rank=rank)
