from typing import ClassVar

from cardnight.engine.cards.cards import ACE, RANK_NAMES, TEN, Card
from cardnight.engine.cards.sums import rank_sum
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Face, Group, Item, Offer, Prop, Spot
from cardnight.engine.words.phrases import counted, show, who, whose
from cardnight.games.casino.rules import NO_TAKER, Casino
from cardnight.games.casino.verbs import BUILD, STACK, STACK_AS, TAKE, TRAIL, pile_value


class CasinoLayout(Layout[Casino]):
    PICKING: ClassVar[str] = "many"
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        stock: Item = self.counted_pile(table.stock, "Stock")
        if not table.stock.cards and not table.is_over:
            stock = Prop("last-deal", "banner", "Cards!", "The last deal")
        return [
            Group("row", [stock, *[self._pile(place) for place in table.filled_places()]]),
            self.spot(table.loose, "spread", "Cards on the table", pickable=True),
        ]

    def _pile(self, place: int) -> Spot:
        table = self.table
        zone, value, owner = table.piles[place], table.values[place], table.owner_of(place)
        kind, call = ("stack", f"{value}s") if table.is_stacked[place] else ("build", str(value))
        spot = self.spot(zone, "fan", f"{whose(owner)} {kind} of {call}", f"{whose(owner)} {call}")
        spot.faces[-1].badge = call
        spot.accent = "gold"
        spot.pick = self.pick_id(zone.name, Pick(zone))
        return spot

    def seat_items(self, seat: int) -> list[Item]:
        taken = self.counted_pile(self.table.taken[seat], "Taken")
        taken.faces = [Face(None) for _ in taken.faces]
        return [Group("row", [self.hand(self.table.hands[seat], seat), taken])]

    def seat_note(self, seat: int) -> str:
        table = self.table
        notes = ["partner"] if seat != self.me and self.me in table.partners(seat) else []
        if not table.stock.cards and seat == table.last_taker:
            notes.append("took last")
        elif seat == table.dealer:
            notes.append("dealer")
        if table.sweeps[seat]:
            notes.append(counted(table.sweeps[seat], "sweep"))
        return ", ".join(notes).capitalize()

    def instruction(self) -> str:
        table = self.table
        owned = table.owned_by(self.me)
        if not owned:
            return "Your turn: choose a card, and any table cards to go with it."
        otherwise = "build or take something else" if table.owner_may_build() else "take something else"
        return f"Your turn: take your pile with your {RANK_NAMES[table.values[owned[0]]]}, or {otherwise}."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        hand = table.hands[self.me]
        held = [pick.card for pick in picked if pick.zone is hand]
        if not held:
            return []
        card = held[0]
        named = [*held[1:], *self._table_cards(picked)]
        if not named:
            return [self.offer(f"Trail {show(card)}", TRAIL(card))]
        cards = [card, *named]
        if not table.has_number(card):
            return [self.offer(f"Take with the {RANK_NAMES[card.rank]}", TAKE.of(cards))]
        build = BUILD.of(cards)
        offers = [
            self.offer(f"Take with the {_called(card.rank)}", TAKE.of(cards)),
            self.offer(f"Stack {_called(card.rank)}s", STACK.of(cards)),
        ]
        if STACK_AS in table.VERBS:
            values = [value for value in table.values_held_above(self.me, card) if value < rank_sum(cards)]
            offers += [
                self.offer(f"Stack {_called(value)}s", STACK_AS.of(cards, (value,))) for value in values
            ]
        # When all are refused, the first refusal is shown: a small enough sum was likely meant as a build.
        building = self.offer(f"Build {pile_value(build)}", build)
        return [building, *offers] if pile_value(build) <= table.highest else [*offers, building]

    def _table_cards(self, picked: list[Pick]) -> list[Card]:
        cards: list[Card] = []
        for pick in picked:
            if pick.zone is self.table.loose:
                cards.append(pick.card)
            elif pick.zone is not None and pick.zone in self.table.piles:
                cards += pick.zone.cards
        return cards

    def tip(self) -> str:
        table = self.table
        if not table.stock.cards:
            return "This is the last deal. Whoever takes last also gets what is left on the table."
        if table.seat != self.me:
            return ""
        if table.owned_by(self.me):
            limit = "cannot trail" if table.owner_may_build() else "may only take"
            return f"Until your pile is gone you {limit}, and must keep the card that takes it."
        if places := table.filled_places():
            return (
                f"{who(table.owner_of(places[0]))} made that pile, but a card of its value takes it for you."
            )
        if table.last_taker == NO_TAKER:
            return "A number card takes its match, or cards that add up to it. Aces, <2S> and <TD> score."
        if any(TEN < card.rank <= table.highest for card in table.hands[self.me].cards):
            return "In Royal Casino a jack counts 11, a queen 12 and a king 13."
        if any(move.form is BUILD for move in table.moves(self.me)):
            return "You can build: add your card to table cards to make a value that you also hold."
        if table.scoring.counts_sweeps:
            return "Taking every card on the table is a sweep, which scores 1."
        return ""


def _called(rank: int) -> str:
    return str(rank) if ACE < rank <= TEN else RANK_NAMES[rank]
