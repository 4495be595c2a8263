from cardnight.engine.cards.cards import RANK_LABELS, RANK_PLURALS, RANKS, SUIT_NAMES
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer, Spot
from cardnight.engine.words.phrases import show
from cardnight.games.four_piles.rules import NUMBERS, PLAY, RESERVE_SIZE, TURN, FourPiles


class FourPilesLayout(Layout[FourPiles]):
    def middle(self) -> list[Item]:
        table = self.table
        stock = self.counted_pile(table.stock, "Stock")
        stock.mark = "↻" if table.waste.cards else ""
        waste = self.spot(table.waste, "fan", "Waste", "Waste", pickable=True, last=table.cards_per_turn)
        waste.room = table.cards_per_turn
        return [Group("row", [stock, waste]), Group("column", [self._line(number) for number in NUMBERS])]

    def _line(self, number: int) -> Item:
        """A reserve, and the row that lies beside it."""
        table = self.table
        zone = table.rows[number - 1]
        row = self.spot(zone, "fan", f"Row {number}")
        row.room = len(RANKS)
        if zone.cards:
            row.name = f"{row.name}, {SUIT_NAMES[zone.top.suit]}"
        else:
            row.mark = RANK_LABELS[table.base_rank()]
        return Group("row", [self._reserve(number), row])

    def _reserve(self, number: int) -> Spot:
        zone, name = self.table.reserves[number - 1], f"Reserve {number}"
        if self.table.has_open_reserves:
            reserve = self.spot(zone, "fan", name, pickable=True)
            reserve.room = RESERVE_SIZE
        else:
            reserve = self.spot(zone, "pile", name, pickable=True)
            reserve.shows_count = True
        return reserve

    def instruction(self) -> str:
        table = self.table
        turn = "turn the stock" if table.stock.cards else "turn the waste over"
        if not self._can_play():
            return f"Nothing plays, so {turn}."
        return f"Play a card to its row, or {turn}." if table.talon() else "Play a card to its row."

    def _can_play(self) -> bool:
        return any(move.form is PLAY for move in self.table.moves(self.me))

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if not picked:
            return [self.offer("Turn" if table.stock.cards else "Turn the waste over", TURN(), table.stock)]
        card = picked[0].card
        return [self.offer(f"Play {show(card)}", PLAY(card), table.rows[table.row_for(card)])]

    def tip(self) -> str:
        table = self.table
        if not table.stock.cards and table.waste.cards and table.cards_per_turn > 1:
            return "The stock comes round in the same order. Playing from the waste changes which cards show."
        if len(table.starters()) > 1:
            return "A lower row takes a card of its suit only when the row just above has that rank."
        suit, ranks = SUIT_NAMES[table.rows[0].top.suit], RANK_PLURALS[table.base_rank()]
        return f"The top row takes any {suit}. The other {ranks} start the rows below."
