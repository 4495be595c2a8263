from typing import ClassVar, Final

from cardnight.engine.cards.cards import ACE, TEN, Card
from cardnight.engine.cards.sums import can_make, rank_sum
from cardnight.engine.journal.events import Event
from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Prop, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.casino.events import Captured, GotLeftovers, Swept
from cardnight.games.casino.rules import NO_TAKER, Casino
from cardnight.games.casino.scoring import BIG_CASINO, LITTLE_CASINO
from cardnight.games.casino.verbs import BUILD, STACK, STACK_AS, TAKE, TRAIL

_MOST_SPREAD: Final = 18


class CasinoLayout(Layout[Casino]):
    PICKING: ClassVar[str] = "many"
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        stock: Item = self.stock_pile()
        if not table.stock.cards and not table.is_over:
            stock = Prop("last-deal", "banner", Phrase("Cards!"), Phrase("The last deal"))
        loose = self._loose()
        piles = [self._pile(place) for place in table.filled_places()]
        if isinstance(self.moment, Captured | GotLeftovers):
            self._mark_what_is_taken(self.moment, [loose, *piles])
            loose.faces.sort(key=lambda face: face.highlighted)
        return [Group("row", [stock, *piles]), loose]

    def _loose(self) -> Spot:
        """Too many to spread out are fanned, in order of rank so that any can be found."""
        loose = self.spot(self.table.loose, "spread", Phrase("Cards on the table"), pickable=True)
        loose.picking = "joins"
        if len(loose.faces) > _MOST_SPREAD:
            ranks = {card.text: card.rank for card in self.table.loose.cards}
            loose.shape = "fan"
            loose.faces.sort(key=lambda face: ranks[face.card or ""])
        return loose

    def _mark_what_is_taken(self, moment: Captured | GotLeftovers, spots: list[Spot]) -> None:
        taken = [card.text for card in moment.cards]
        for face in [face for spot in spots for face in spot.faces]:
            face.highlighted = face.card in taken
            if isinstance(moment, Captured) and face.card == moment.card.text:
                face.highlighted = True
                self.credit(face, moment.seat)

    def caption(self, moment: Event) -> Words:
        if isinstance(moment, Swept):
            return Phrase("{who} sweep[s] the table!", seat=moment.seat)
        return moment.line()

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
        spot.accent = "gold" if self.moment is None else ""
        spot.picking = "joins"
        spot.pick = self.pick_id(zone.name, Pick(zone))
        return spot

    def seat_items(self, seat: int) -> list[Item]:
        taken = self.counted_pile(self.table.taken[seat], Phrase("Taken"))
        taken.label, taken.faces = "", [Face(None) for _ in taken.faces]
        hand = self.hand(self.table.hands[seat], seat)
        hand.picking = "one"
        return [Group("row", [hand, taken])]

    def seat_note(self, seat: int) -> Phrase:
        table = self.table
        notes = [Phrase("took last")] if not table.stock.cards and seat == table.last_taker else []
        if table.sweeps[seat]:
            notes.append(Phrase("{count:# sweep|# sweeps}", count=table.sweeps[seat]))
        return Phrase("{notes:commas}", notes=notes)

    def instruction(self) -> Phrase:
        table = self.table
        owned = table.owned_by(self.me)
        if not owned:
            return Phrase("Your turn: choose a card, and any to go with it.")
        line = template("Your turn: take your pile of {value}, or something else.")
        if table.owner_may_build:
            line = template("Take your pile of {value} or something else, or build.")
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
        taking = self.offer(Phrase("Take"), TAKE.of(cards))
        if not table.has_number(card):
            return [taking]
        offers = [taking, self.offer(_stack_label(card.rank), STACK.of(cards))]
        if STACK_AS in table.VERBS:
            values = [value for value in table.values_held_above(self.me, card) if value < rank_sum(cards)]
            offers += [self.offer(_stack_label(value), STACK_AS.of(cards, (value,))) for value in values]
        # When all are refused, the first refusal is shown: a small enough sum was likely meant as a build.
        building = self.offer(Phrase("Build {value}", value=rank_sum(cards)), BUILD.of(cards))
        return [building, *offers] if rank_sum(cards) <= table.highest else [*offers, building]

    def name_of(self, move: Move) -> Words:
        if move.form is not TAKE:
            return ""
        return Phrase("Take {cards} with {card}", cards=move.cards[1:], card=move.card)

    def _table_cards(self, picked: list[Pick]) -> list[Card]:
        cards: list[Card] = []
        for pick in picked:
            if pick.zone is self.table.loose:
                cards.append(pick.card)
            elif pick.zone is not None and pick.zone in self.table.piles:
                cards += pick.zone.cards
        return cards

    def tip(self) -> Tip | None:
        table = self.table
        if not table.stock.cards:
            return Tip(
                table.loose, Phrase("This is the last deal. Whoever takes last also gets what is left.")
            )
        if not self.is_me(table.seat):
            return None
        if owned := table.owned_by(self.me):
            line = template("Until your pile is gone you may only take, and must keep a card to take it.")
            if table.owner_may_build:
                line = template("Until your pile is gone you cannot trail, and must keep a card to take it.")
            return Tip(table.piles[owned[0]], Phrase(line))
        if places := table.filled_places():
            line = template("{who} made this pile, but a card of its value takes it for you.")
            return Tip(table.piles[places[0]], Phrase(line, seat=table.owner_of(places[0])))
        if table.last_taker == NO_TAKER:
            line = template(
                "A card takes its match, or cards that add up to it. Aces, {two} and {ten} score."
            )
            return Tip(table.loose, Phrase(line, two=LITTLE_CASINO, ten=BIG_CASINO))
        held = table.hands[self.me].cards
        if royals := [card for card in held if TEN < card.rank <= table.highest]:
            return Tip(royals[0], Phrase("In Royal Casino a jack counts 11, a queen 12 and a king 13."))
        if builders := [card for card in held if self._can_build_with(card)]:
            return Tip(
                builders[0], Phrase("You can build: add this to table cards to make a value that you hold.")
            )
        if table.scoring.counts_sweeps:
            return Tip(table.loose, Phrase("Taking every card on the table is a sweep, which scores 1."))
        return None

    def _can_build_with(self, card: Card) -> bool:
        values = self.table.values_held_above(self.me, card)
        return any(can_make(value - card.rank, self.table.loose.cards) for value in values)


def _stack_label(rank: int) -> Phrase:
    return Phrase(
        template("Stack {rank}s") if ACE < rank <= TEN else template("Stack {rank:ranks}"), rank=rank
    )
