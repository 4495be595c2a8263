from typing import ClassVar, Final, TypeVar

from cardnight.engine.cards.cards import HIDDEN, RANK_PLURALS
from cardnight.engine.info import Help
from cardnight.engine.notation.moves import Verb
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer, Prop, Spot
from cardnight.engine.words.phrases import show, who
from cardnight.games.golf.course import DISCARD, DRAW, Course
from cardnight.games.golf.rules import KNOCK, PEEK, PEEKED_PLACES, Golf
from cardnight.games.golf.scoring import KNOCK_PENALTY, NO_KNOCK
from cardnight.games.golf.six_cards import FLIP, SixCardGolf

REMEMBER: Final = Help("remember", "Remember my cards for me")

_MY_CARDS: Final = "my-cards"

C = TypeVar("C", bound=Course)


class CourseLayout(Layout[C]):
    """What the two forms of Golf show alike."""

    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        stock = self.counted_pile(table.stock, "Stock")
        has_drawn = bool(table.drawn[table.seat].cards)
        discards = self.spot(table.discards, "pile", "Discards", "Discards", pickable=not has_drawn)
        drawn = self.spot(table.drawn[table.seat], "pile", "Drawn card", "Drawn", pickable=True)
        hole = Prop("hole", "banner", f"Hole {table.hole} of {table.scoring.holes}")
        return [hole, Group("row", [stock, drawn, discards])]

    def seat_items(self, seat: int) -> list[Item]:
        places: list[Item] = [self._place(seat, number) for number in self.table.numbers]
        return [
            Group("grid", places, columns=self.table.scoring.columns, id=_MY_CARDS if seat == self.me else "")
        ]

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

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if table.drawn[self.me].cards:
            swaps = self.to_places("Put it in", table.swap)
            return [*swaps, self.offer("Discard it", DISCARD(), table.discards)]
        if picked:
            return self.to_places("Put it in", table.take)
        return [self.offer("Draw", DRAW(), table.stock)]

    def to_places(self, action: str, verb: Verb) -> list[Offer]:
        return [
            self.offer(
                f"{action} place {number}", verb(number=number), self.table.place(self.me, number), False
            )
            for number in self.table.numbers
        ]

    def swap_instruction(self) -> str:
        return f"Swap {show(self.table.drawn[self.me].top)} for one of your cards, or discard it."

    def low_cards(self) -> str:
        scoring = self.table.scoring
        free = RANK_PLURALS[scoring.free_rank].title()
        jokers = "count 0, and jokers −2" if scoring.joker else "and jokers count 0"
        return f"{free} {jokers}.{' A pair in a column cancels out.' if scoring.pairs_cancel else ''}"


class GolfLayout(CourseLayout[Golf]):
    def seat_note(self, seat: int) -> str:
        return "Knocked" if seat == self.table.knocker else ""

    def instruction(self) -> str:
        table = self.table
        if not table.has_peeked[self.me]:
            return "Your turn: peek at your bottom two cards."
        if table.drawn[self.me].cards:
            return self.swap_instruction()
        if table.knocker != NO_KNOCK:
            return f"{who(table.knocker)} knocked, so this is your last turn: draw, or take the discard."
        return f"Your turn: draw, take {show(table.discards.top)} or knock."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        offers = super().offers(picked)
        if picked or self.table.drawn[self.me].cards:
            return offers
        if not self.table.has_peeked[self.me]:
            return [self.offer("Peek", PEEK(), _MY_CARDS), *offers]
        return [*offers, self.offer("Knock", KNOCK())]

    def tip(self) -> str:
        table = self.table
        if table.seat != self.me or not table.has_peeked[self.me]:
            return ""
        if table.place(self.me, PEEKED_PLACES[0]).is_visible_to(self.me):
            return f"Learn these two cards: they turn back over when your turn ends. {self.low_cards()}"
        return f"Knock when you think that you are lowest. If anyone is lower, it costs you {KNOCK_PENALTY}."


class SixCardLayout(CourseLayout[SixCardGolf]):
    def instruction(self) -> str:
        table = self.table
        if flips := table.flips_left(self.me):
            return f"Flip {'two' if flips == 2 else 'one more'} of your cards face up."
        if table.drawn[self.me].cards:
            return self.swap_instruction()
        return f"Your turn: draw, or take {show(table.discards.top)}."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        offers = super().offers(picked)
        if picked or not self.table.flips_left(self.me):
            return offers
        return [*self.to_places("Flip", FLIP), *offers]

    def tip(self) -> str:
        table = self.table
        if table.seat != self.me or table.flips_left(self.me):
            return ""
        if len(table.face_down_places(self.me)) == 1:
            return "Replacing your last face-down card ends the hole at once."
        return f"Swap high cards for low ones. {self.low_cards()}"
