from typing import ClassVar, Final

from cardnight.engine.cards import HIDDEN
from cardnight.engine.info import Help
from cardnight.engine.layout import Layout, Pick
from cardnight.engine.moves import Verb
from cardnight.engine.phrases import show, who
from cardnight.engine.scene import Group, Item, Offer, Prop, Spot
from cardnight.games.golf.rules import (
    DISCARD,
    DRAW,
    HOLES,
    KNOCK,
    KNOCK_PENALTY,
    NO_KNOCK,
    PEEK,
    PLACES,
    SWAP,
    TAKE,
    Golf,
)

REMEMBER: Final = Help("remember", "Remember my cards for me")

_MY_CARDS: Final = "my-cards"


class GolfLayout(Layout[Golf]):
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        stock = self.counted_pile(table.stock, "Stock")
        has_drawn = bool(table.drawn[table.seat].cards)
        discards = self.spot(table.discards, "pile", "Discards", "Discards", pickable=not has_drawn)
        drawn = self.spot(table.drawn[table.seat], "pile", "Drawn card", "Drawn", pickable=True)
        hole = Prop("hole", "banner", f"Hole {table.hole} of {HOLES}")
        return [hole, Group("row", [stock, drawn, discards])]

    def seat_items(self, seat: int) -> list[Item]:
        places: list[Item] = [self._place(seat, number) for number in PLACES]
        return [Group("grid", places, columns=2, id=_MY_CARDS if seat == self.me else "")]

    def _place(self, seat: int, number: int) -> Spot:
        zone = self.table.place(seat, number)
        spot = self.spot(zone, "pile", f"Place {number}")
        if (
            seat == self.me
            and REMEMBER.name in self.helps
            and zone.top is not HIDDEN
            and not spot.faces[0].card
        ):
            spot.faces[0].badge = show(zone.top)
        return spot

    def seat_note(self, seat: int) -> str:
        return "Knocked" if seat == self.table.knocker else ""

    def instruction(self) -> str:
        table = self.table
        if not table.has_peeked[self.me]:
            return "Your turn: peek at your bottom two cards."
        if table.drawn[self.me].cards:
            return f"Swap {show(table.drawn[self.me].top)} for one of your cards, or discard it."
        if table.knocker != NO_KNOCK:
            return f"{who(table.knocker)} knocked, so this is your last turn: draw, or take the discard."
        return f"Your turn: draw, take {show(table.discards.top)} or knock."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if table.drawn[self.me].cards:
            swaps = [self._to_place(SWAP, number) for number in PLACES]
            return [*swaps, self.offer("Discard it", DISCARD(), table.discards)]
        if picked:
            return [self._to_place(TAKE, number) for number in PLACES]
        if not table.has_peeked[self.me]:
            return [self.offer("Peek", PEEK(), _MY_CARDS), self.offer("Draw", DRAW(), table.stock)]
        return [self.offer("Draw", DRAW(), table.stock), self.offer("Knock", KNOCK())]

    def _to_place(self, verb: Verb, number: int) -> Offer:
        return self.offer(
            f"Put it in place {number}", verb(number=number), self.table.place(self.me, number), False
        )

    def tip(self) -> str:
        table = self.table
        if table.seat != self.me or not table.has_peeked[self.me]:
            return ""
        if table.place(self.me, PLACES[-1]).is_visible_to(self.me):
            return "Learn these two cards: they turn back over when your turn ends. Jacks and jokers count 0."
        return f"Knock when you think that you are lowest. If anyone is lower, it costs you {KNOCK_PENALTY}."
