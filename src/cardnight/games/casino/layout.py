from typing import ClassVar

from cardnight.engine.cards.cards import ACE, TEN, Card
from cardnight.engine.cards.sums import can_make, rank_sum
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Prop, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.casino.rules import NO_TAKER, Casino
from cardnight.games.casino.scoring import BIG_CASINO, LITTLE_CASINO
from cardnight.games.casino.verbs import BUILD, STACK, STACK_AS, TAKE, TRAIL


class CasinoLayout(Layout[Casino]):
    PICKING: ClassVar[str] = "many"
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        stock: Item = self.counted_pile(table.stock, Phrase("Stock"))
        if not table.stock.cards and not table.is_over:
            stock = Prop("last-deal", "banner", Phrase("Cards!"), Phrase("The last deal"))
        return [
            Group("row", [stock, *[self._pile(place) for place in table.filled_places()]]),
            self.spot(table.loose, "spread", Phrase("Cards on the table"), pickable=True),
        ]

    def _pile(self, place: int) -> Spot:
        table = self.table
        zone, value, owner = table.piles[place], table.values[place], table.owner_of(place)
        name, label = template("{whose} build of {value}"), template("{whose} {value}")
        if table.is_stacked[place]:
            name, label = template("{whose} stack of {value}s"), template("{whose} {value}s")
        spot = self.spot(
            zone, "fan", Phrase(name, seat=owner, value=value), Phrase(label, seat=owner, value=value)
        )
        spot.faces[-1].badge = Phrase("{value}s", value=value) if table.is_stacked[place] else str(value)
        spot.accent = "gold"
        spot.pick = self.pick_id(zone.name, Pick(zone))
        return spot

    def seat_items(self, seat: int) -> list[Item]:
        taken = self.counted_pile(self.table.taken[seat], Phrase("Taken"))
        taken.faces = [Face(None) for _ in taken.faces]
        return [Group("row", [self.hand(self.table.hands[seat], seat), taken])]

    def seat_note(self, seat: int) -> Phrase:
        table = self.table
        notes = [Phrase("partner")] if seat != self.me and self.me in table.partners(seat) else []
        if not table.stock.cards and seat == table.last_taker:
            notes.append(Phrase("took last"))
        elif seat == table.dealer:
            notes.append(Phrase("dealer"))
        if table.sweeps[seat]:
            notes.append(Phrase("{count:# sweep|# sweeps}", count=table.sweeps[seat]))
        return Phrase("{notes:commas}", notes=notes)

    def instruction(self) -> Phrase:
        table = self.table
        owned = table.owned_by(self.me)
        if not owned:
            return Phrase("Your turn: choose a card, and any table cards to go with it.")
        line = template("Your turn: take your pile with your {value:rank}, or take something else.")
        if table.owner_may_build:
            line = template(
                "Your turn: take your pile with your {value:rank}, or build or take something else."
            )
        return Phrase(line, value=table.values[owned[0]])

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        hand = table.hands[self.me]
        held = [pick.card for pick in picked if pick.zone is hand]
        if not held:
            return []
        card = held[0]
        named = [*held[1:], *self._table_cards(picked)]
        if not named:
            return [self.offer(Phrase("Trail {card}", card=card), TRAIL(card))]
        cards = [card, *named]
        taking = self.offer(_take_label(card.rank), TAKE.of(cards))
        if not table.has_number(card):
            return [taking]
        offers = [taking, self.offer(_stack_label(card.rank), STACK.of(cards))]
        if STACK_AS in table.VERBS:
            values = [value for value in table.values_held_above(self.me, card) if value < rank_sum(cards)]
            offers += [self.offer(_stack_label(value), STACK_AS.of(cards, (value,))) for value in values]
        # When all are refused, the first refusal is shown: a small enough sum was likely meant as a build.
        building = self.offer(Phrase("Build {value}", value=rank_sum(cards)), BUILD.of(cards))
        return [building, *offers] if rank_sum(cards) <= table.highest else [*offers, building]

    def _table_cards(self, picked: list[Pick]) -> list[Card]:
        cards: list[Card] = []
        for pick in picked:
            if pick.zone is self.table.loose:
                cards.append(pick.card)
            elif pick.zone is not None and pick.zone in self.table.piles:
                cards += pick.zone.cards
        return cards

    def tip(self) -> Words:
        table = self.table
        if not table.stock.cards:
            return Phrase("This is the last deal. Whoever takes last also gets what is left on the table.")
        if table.seat != self.me:
            return ""
        if table.owned_by(self.me) and table.owner_may_build:
            return Phrase("Until your pile is gone you cannot trail, and must keep the card that takes it.")
        if table.owned_by(self.me):
            return Phrase("Until your pile is gone you may only take, and must keep the card that takes it.")
        if places := table.filled_places():
            line = template("{who} made that pile, but a card of its value takes it for you.")
            return Phrase(line, seat=table.owner_of(places[0]))
        if table.last_taker == NO_TAKER:
            line = template(
                "A number card takes its match, or cards that add up to it. Aces, {two} and {ten} score."
            )
            return Phrase(line, two=LITTLE_CASINO, ten=BIG_CASINO)
        if any(TEN < card.rank <= table.highest for card in table.hands[self.me].cards):
            return Phrase("In Royal Casino a jack counts 11, a queen 12 and a king 13.")
        if any(self._can_build_with(card) for card in table.hands[self.me].cards):
            return Phrase("You can build: add your card to table cards to make a value that you also hold.")
        if table.scoring.counts_sweeps:
            return Phrase("Taking every card on the table is a sweep, which scores 1.")
        return ""

    def _can_build_with(self, card: Card) -> bool:
        values = self.table.values_held_above(self.me, card)
        return any(can_make(value - card.rank, self.table.loose.cards) for value in values)


def _take_label(rank: int) -> Phrase:
    line = template("Take with the {rank}") if ACE < rank <= TEN else template("Take with the {rank:rank}")
    return Phrase(line, rank=rank)


def _stack_label(rank: int) -> Phrase:
    return Phrase(
        template("Stack {rank}s") if ACE < rank <= TEN else template("Stack {rank:ranks}"), rank=rank
    )
