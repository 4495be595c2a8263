from typing import Any, ClassVar, Final, TypeVar

from cardnight.engine.cards.cards import HIDDEN, JOKER
from cardnight.engine.info import Help
from cardnight.engine.journal.events import Event, Reported
from cardnight.engine.notation.moves import Verb
from cardnight.engine.rules.results import total
from cardnight.engine.scene.layout import Layout, Lens, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words, sentences
from cardnight.games.golf.events import Knocked
from cardnight.games.golf.rules import DISCARD, DRAW, KNOCK, PEEK, PEEKED_PLACES, Golf
from cardnight.games.golf.scoring import NO_KNOCK
from cardnight.games.golf.six_cards import FLIP, SixCardGolf

REMEMBER: Final = Help("remember", "Remember my cards for me")

_MY_CARDS: Final = "my-cards"

G = TypeVar("G", bound=Golf)


class _SharedLayout(Layout[G]):
    """What the two forms of Golf show alike."""

    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        stock = self.spot(table.stock, "pile", Phrase("Stock"))
        stock.shows_count = True
        drawn = table.drawn[table.seat]
        discards = self.spot(table.discards, "heap", Phrase("Discards"), pickable=not drawn.cards)
        hole = Phrase("Hole {hole} of {holes}", hole=table.hole, holes=table.scoring.holes)
        if self._is_showdown():
            return [Group("row", [stock, discards], hole)]
        in_hand = self.spot(drawn, "pile", Phrase("Drawn card"), Phrase("Drawn"), True)
        return [Group("row", [stock, in_hand, discards], hole)]

    def _is_showdown(self) -> bool:
        return self.table.is_over or isinstance(self.moment, Reported)

    def seat_says(self, seat: int) -> Words:
        return Phrase("Knock!") if seat == self.table.knocker and not self._is_showdown() else ""

    def caption(self, moment: Event) -> Words:
        return Phrase("{who} knock[s]!", seat=moment.seat) if isinstance(moment, Knocked) else moment.line()

    def seat_note(self, seat: int) -> Words:
        """At the showdown, what each has scored."""
        result = self.table.result
        if result is None or not isinstance(self.moment, Reported):
            return ""
        points = sum([total(tally.lines) for tally in result.tallies if seat in tally.seats])
        return Phrase("{points:+}", points=points)

    def seat_items(self, seat: int) -> list[Item]:
        places: list[Item] = [self._place(seat, number) for number in self.table.numbers]
        return [
            Group(
                "grid", places, columns=self.table.scoring.columns, id=_MY_CARDS if self.is_me(seat) else ""
            )
        ]

    def _place(self, seat: int, number: int) -> Spot:
        zone = self.table.place(seat, number)
        spot = self.spot(zone, "pile", Phrase("Place {number}", number=number))
        is_remembered = self.is_me(seat) and REMEMBER.name in self.helps and zone.top is not HIDDEN
        if is_remembered and not spot.faces[0].card:
            spot.faces[0].badge = Phrase("{card}", card=zone.top)
        return spot

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if table.drawn[self.me].cards:
            swaps = self.to_places(template("Put it in place {number}"), table.swap)
            return [*swaps, self.offer(Phrase("Discard"), DISCARD(), table.discards)]
        if picked:
            return self.to_places(template("Put it in place {number}"), table.take)
        draw = self.offer(Phrase("Draw"), DRAW(), table.stock)
        take = self.offer(Phrase("Take {card}", card=table.discards.top), table.take(number=1))
        take.move, take.selects = table.take.name, self.pick_of(table.discards)
        return [draw, take]

    def to_places(self, label: str, verb: Verb) -> list[Offer]:
        return [
            self.offer(Phrase(label, number=number), verb(number=number), place, button=False)
            for number, place in enumerate(self.table.places[self.me], 1)
        ]

    def swap_instruction(self) -> Phrase:
        return Phrase("Swap {card} for one of yours, or discard it.", card=self.table.drawn[self.me].top)

    def with_values(self, tip: Phrase) -> Phrase:
        """The tip, and then which cards count least."""
        scoring = self.table.scoring
        free = [scoring.free_rank]
        if scoring.has_jokers and not scoring.points(JOKER):
            free.append(JOKER.rank)
        values = Phrase("{ranks:ranks and} count 0.", ranks=free)
        if scoring.minus_ranks:
            line = template("{ranks:ranks and} count 0, and {minus:ranks and} −2.")
            values = Phrase(line, ranks=free, minus=scoring.minus_ranks)
        return sentences(
            tip, values, Phrase("A pair in a column cancels out.") if scoring.pairs_cancel else None
        )


class GolfLayout(_SharedLayout[Golf]):
    def instruction(self) -> Phrase:
        table = self.table
        if not table.has_peeked[self.me]:
            return Phrase("Your turn: peek at your bottom two cards.")
        if table.drawn[self.me].cards:
            return self.swap_instruction()
        if table.knocker != NO_KNOCK:
            return Phrase("Last turn: draw, or take {card}.", card=table.discards.top)
        return Phrase("Your turn: draw, take {card} or knock.", card=table.discards.top)

    def offers(self, picked: list[Pick]) -> list[Offer]:
        offers = super().offers(picked)
        if picked or self.table.drawn[self.me].cards:
            return offers
        if not self.table.has_peeked[self.me]:
            return [self.offer(Phrase("Peek"), PEEK(), _MY_CARDS), *offers]
        return [*offers, self.offer(Phrase("Knock"), KNOCK())]

    def tip(self) -> Tip | None:
        table = self.table
        if not self.is_me(table.seat) or not table.has_peeked[self.me]:
            return None
        if (peeked := table.place(self.me, PEEKED_PLACES[0])).is_visible_to(self.me):
            return Tip(peeked, self.with_values(Phrase("Learn these two: they turn back over.")))
        if table.drawn[self.me].cards or not table.may_knock():
            return None
        when = Phrase("Knock when you think you are lowest.")
        return Tip(KNOCK(), sentences(when, table.scoring.knock_penalty.warning()))


class SixCardLayout(_SharedLayout[SixCardGolf]):
    def instruction(self) -> Phrase:
        table = self.table
        if flips := table.flips_left(self.me):
            return Phrase("Flip {flips:one more|{flips:word}} of your cards face up.", flips=flips)
        if table.drawn[self.me].cards:
            return self.swap_instruction()
        return Phrase("Your turn: draw, or take {card}.", card=table.discards.top)

    def offers(self, picked: list[Pick]) -> list[Offer]:
        offers = super().offers(picked)
        if picked or not self.table.flips_left(self.me):
            return offers
        return [*self.to_places(template("Flip place {number}"), FLIP), *offers]

    def tip(self) -> Tip | None:
        table = self.table
        if not self.is_me(table.seat) or table.flips_left(self.me):
            return None
        if len(table.face_down_places(self.me)) == 1:
            return Tip(_MY_CARDS, Phrase("Replacing your last face-down card ends the hole at once."))
        return Tip(_MY_CARDS, self.with_values(Phrase("Swap high cards for low ones.")))


def layout_for(table: Golf, viewer: int, lens: Lens) -> Layout[Any]:
    if isinstance(table, SixCardGolf):
        return SixCardLayout(table, viewer, lens)
    return GolfLayout(table, viewer, lens)
