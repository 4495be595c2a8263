from typing import ClassVar

from cardnight.engine.cards import RANK_NAMES, TEN, Card
from cardnight.engine.layout import Layout, Pick
from cardnight.engine.phrases import show, who, whose
from cardnight.engine.scene import Face, Group, Item, Offer, Prop, Spot
from cardnight.games.casino.groups import has_number
from cardnight.games.casino.rules import BUILD, NO_TAKER, STACK, TAKE, TRAIL, Casino, pile_value


class CasinoLayout(Layout[Casino]):
    PICKING: ClassVar[str] = "many"
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        stock: Item = self.counted_pile(table.stock, "Stock")
        if not table.stock.cards and not table.is_over:
            stock = Prop("last-deal", "banner", "Cards!", "The last deal")
        return [
            Group("row", [stock, *[self._pile(owner) for owner in table.owners()]]),
            self.spot(table.loose, "spread", "Cards on the table", pickable=True),
        ]

    def _pile(self, owner: int) -> Spot:
        table = self.table
        zone, value = table.piles[owner], table.values[owner]
        kind, call = ("stack", f"{value}s") if table.is_stacked[owner] else ("build", str(value))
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
        if not table.stock.cards and seat == table.last_taker:
            return "Took last"
        return "Dealer" if seat == table.dealer else ""

    def instruction(self) -> str:
        owned = self.table.values[self.me]
        if owned:
            return f"Your turn: take your pile with your {RANK_NAMES[owned]}, or take something else."
        return "Your turn: choose a card, and any table cards to go with it."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        hand = self.table.hands[self.me]
        held = [pick.card for pick in picked if pick.zone is hand]
        if not held:
            return []
        card = held[0]
        named = [*held[1:], *self._table_cards(picked)]
        if not named:
            return [self.offer(f"Trail {show(card)}", TRAIL(card))]
        cards = [card, *named]
        if not has_number(card):
            return [self.offer(f"Take with the {RANK_NAMES[card.rank]}", TAKE.of(cards))]
        value, build = card.rank, BUILD.of(cards)
        offers = [
            self.offer(f"Take with the {'ace' if value == 1 else value}", TAKE.of(cards)),
            self.offer(f"Stack {'ace' if value == 1 else value}s", STACK.of(cards)),
        ]
        # When all are refused, the first refusal is shown: a sum of ten or less was likely meant as a build.
        building = self.offer(f"Build {pile_value(build)}", build)
        return [building, *offers] if pile_value(build) <= TEN else [*offers, building]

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
        if table.values[self.me]:
            return "Until your pile is gone you may only take, and must keep the card that takes it."
        if table.owners():
            return f"{who(table.owners()[0])} made that pile, but a card of its value takes it for you."
        if table.last_taker == NO_TAKER:
            return "A number card takes its match, or cards that add up to it. Aces, <2S> and <TD> score."
        if any(move.form is BUILD for move in table.moves(self.me)):
            return "You can build: add your card to table cards to make a value that you also hold."
        return ""
