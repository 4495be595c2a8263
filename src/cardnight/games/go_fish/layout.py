from typing import ClassVar, Final

from cardnight.engine.cards.cards import RANK_NAMES, RANK_PLURALS, Card, rank_word
from cardnight.engine.info import Help
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Item, Offer, Prop
from cardnight.engine.words.phrases import who
from cardnight.games.go_fish.rules import FISHED_UP, GoFish, ask

BY_PICTURE: Final = Help("by_picture", "Ask by picture")

#: With more, the buttons must be short to fit a phone.
_MOST_SEATS_ASKED_IN_FULL: Final = 3


class GoFishLayout(Layout[GoFish]):
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        stock = self.counted_pile(self.table.stock, "Pond")
        return [stock, Prop("answer", "banner", self._answer())] if self.table.last_ask else [stock]

    def _answer(self) -> str:
        asked, rank, given = self.table.last_ask
        if given == FISHED_UP:
            return f"{who(asked)} had no {RANK_PLURALS[rank]}, but the pond did!"
        if not given:
            return f"{who(asked)} had no {RANK_PLURALS[rank]}. Go fish!"
        return f"{who(asked)} gave {given} {rank_word(rank, given)}."

    def seat_items(self, seat: int) -> list[Item]:
        """One card stands for each set."""
        table = self.table
        hand = self.hand(table.hands[seat], seat)
        sets = self.spot(table.sets[seat], "fan", "Sets laid down", "Sets")
        sets.faces = sets.faces[:: table.book]
        sets.count = len(sets.faces)
        return [hand, sets] if sets.faces else [hand]

    def instruction(self) -> str:
        if BY_PICTURE.name in self.helps:
            return "Pick a card."
        return "Your turn: pick a card, and ask someone for more like it."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        others = [other for other in self.table.round_from(self.me)[1:] if not self.table.is_out(other)]
        return [self._asking(other, pick.card) for pick in picked for other in others]

    def _asking(self, other: int, card: Card) -> Offer:
        wanted = f" for {RANK_PLURALS[card.rank]}" if self.table.players <= _MOST_SEATS_ASKED_IN_FULL else ""
        label = f"Ask {who(other)}{wanted}"
        offer = self.offer(label, ask(other, card.rank), self.table.hands[other])
        if BY_PICTURE.name in self.helps:
            offer.label, offer.picture = f"{who(other)}?", card.text
        return offer

    def tip(self) -> str:
        table = self.table
        if table.seat != self.me:
            return ""
        if any(table.asked_for[other] for other in table.round_from(self.me)[1:]):
            return "Listen to what the others ask for: they must hold one themselves."
        return f"Collect {RANK_NAMES[table.book]} of a kind. Whenever you get what you ask for, you go again."
