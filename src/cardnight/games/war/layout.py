from typing import ClassVar, Final

from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.events import Event
from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Prop
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.war.events import Flipped, FlippedAtWar, Tied
from cardnight.games.war.rules import FLIP, War

_MOST_SEATS_IN_A_ROW: Final = 4
#: A flip, a tie, a seat that is short of cards, the winner and the result.
_MOST_EVENTS_FOR_A_FLIP: Final = 5


class WarLayout(Layout[War]):
    SHOWS_SCORES: ClassVar[bool] = True
    SHOWS_DEALER: ClassVar[bool] = False

    def middle(self) -> list[Item]:
        table = self.table
        outcome: list[Item] = []
        if table.takers and not self.sees_moments and self.moment is None:
            outcome.append(Prop("news", "banner", self._outcome()))
        if table.players > _MOST_SEATS_IN_A_ROW:
            return [*outcome, *(self._battles_left() or [self._battle()])]
        cards = [self._flipped(seat) for seat in self._left_to_right() if self._is_fighting(seat)]
        return [*outcome, Group("row", cards), *self._battles_left()]

    def _left_to_right(self) -> list[int]:
        """As the seats are seen from the first. It is the same for all, so a shared device lies still."""
        last = self.table.players - 1
        return [*range(1, last), 0, last]

    def _is_fighting(self, seat: int) -> bool:
        return bool(self._laid(seat)) or not self.table.is_out(seat)

    def _laid(self, seat: int) -> list[Card]:
        """The seat's face-up cards. For a reader who saw no moment, those of a settled battle stay."""
        return self.table.flipped[seat].cards if self.sees_moments else self.table.shown[seat]

    def _flipped(self, seat: int) -> Item:
        """The face-down cards are all in the pot, but are drawn where their owner laid them."""
        table, name = self.table, Phrase("{whose} cards in the battle", seat=seat)
        spot = self.spot(table.flipped[seat], "meld", name)
        if table.players <= _MOST_SEATS_IN_A_ROW:
            spot.label = Phrase("{who}", seat=seat)
        spot.faces, flips = [], self._flips_of(seat)
        for card in reversed(self._laid(seat)):
            flip = flips.pop() if flips else None
            down = flip.face_down if isinstance(flip, FlippedAtWar) else 0
            spot.faces[:0] = [*[Face(None) for _ in range(down)], Face(card.text)]
        spot.count = len(spot.faces)
        is_tied = isinstance(self.moment, Tied) and seat in self.moment.seats
        if spot.faces and (is_tied or seat in table.takers):
            spot.accent = "red" if is_tied else "gold"
            spot.faces[-1].highlighted = True
        elif table.at_war and seat in table.fighters and not table.takers:
            spot.accent = "red"
        return spot

    def _flips_of(self, seat: int) -> list[Flipped]:
        """At least those of this battle."""
        events, flips = self.table.journal.events, sum([len(cards) for cards in self.table.shown])
        latest = events.since(events.length - flips * _MOST_EVENTS_FOR_A_FLIP)
        return [event for event in latest if isinstance(event, Flipped) and event.seat == seat]

    def _outcome(self) -> Phrase:
        table = self.table
        if len(table.takers) > 1:
            return Phrase("{who} share {n:# card|# cards}", seat=table.takers, n=table.taken)
        return Phrase("{who} take[s] {n:# card|# cards}", seat=table.takers, n=table.taken)

    def _battle(self) -> Item:
        table = self.table
        is_settled = bool(table.takers) and (self.moment is not None or not self.sees_moments)
        return Prop("battles", "number", str(table.battles + (not is_settled)), Phrase("Battle"))

    def _battles_left(self) -> list[Item]:
        table = self.table
        left = Prop("battles", "number", str(table.battle_limit - table.battles), Phrase("Battles left"))
        return [left] if table.battle_limit else []

    def seat_items(self, seat: int) -> list[Item]:
        """The seat's score is the size of its pile. At a large table, its flipped cards lie beside that."""
        table = self.table
        pile = self.spot(table.piles[seat], "pile", Phrase("{whose} pile", seat=seat))
        items: list[Item] = [] if table.is_out(seat) else [pile]
        if table.players > _MOST_SEATS_IN_A_ROW and self._is_fighting(seat):
            return [Group("row", [*items, self._flipped(seat)])]
        return items

    def is_clockwise(self) -> bool | None:
        return None

    def caption(self, moment: Event) -> Words:
        return Phrase("War!") if isinstance(moment, Tied) else moment.line()

    def instruction(self) -> Phrase:
        if down := self.table.cards_down(self.me):
            return Phrase("War! Lay {n:# card|# cards} down, and flip one.", n=down)
        return Phrase("War! Flip your last card.") if self.table.at_war else Phrase("Flip your top card.")

    def offers(self, picked: list[Pick]) -> list[Offer]:
        return [self.offer(Phrase("Flip"), FLIP(), self.table.piles[self.me])]

    def automatic(self) -> Move | None:
        return FLIP()

    def tip(self) -> Tip | None:
        table = self.table
        if table.at_war:
            return Tip(table.flipped[self.me], Phrase("The winner of a war takes the face-down cards too."))
        return Tip(table.piles[self.me], Phrase("The highest card takes them all, and aces are high."))
