from cardnight.engine.cards.cards import RANK_LABELS, RANKS
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer, Spot
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.games.four_piles.rules import NUMBERS, PLAY, RESERVE_SIZE, TURN, FourPiles


class FourPilesLayout(Layout[FourPiles]):
    def middle(self) -> list[Item]:
        table = self.table
        stock = self.counted_pile(table.stock, Phrase("Stock"))
        stock.mark = "↻" if table.waste.cards else ""
        waste = self.spot(
            table.waste, "fan", Phrase("Waste"), Phrase("Waste"), pickable=True, last=table.cards_per_turn
        )
        waste.room = table.cards_per_turn
        return [Group("row", [stock, waste]), Group("column", [self._line(number) for number in NUMBERS])]

    def _line(self, number: int) -> Item:
        """A reserve, and the row that lies beside it."""
        table = self.table
        zone = table.rows[number - 1]
        row = self.spot(zone, "fan", Phrase("Row {number}", number=number))
        row.room = len(RANKS)
        if zone.cards:
            row.name = Phrase("Row {number}, {suit:suits}", number=number, suit=zone.top.suit)
        else:
            row.mark = RANK_LABELS[table.base_rank()]
        return Group("row", [self._reserve(number), row])

    def _reserve(self, number: int) -> Spot:
        zone, name = self.table.reserves[number - 1], Phrase("Reserve {number}", number=number)
        if self.table.has_open_reserves:
            reserve = self.spot(zone, "fan", name, pickable=True)
            reserve.room = RESERVE_SIZE
        else:
            reserve = self.spot(zone, "pile", name, pickable=True)
            reserve.shows_count = True
        return reserve

    def instruction(self) -> Phrase:
        table = self.table
        if not any(table.fits(card) for card in table.tops()):
            if table.stock.cards:
                return Phrase("Nothing plays, so turn the stock.")
            return Phrase("Nothing plays, so turn the waste over.")
        if table.stock.cards:
            return Phrase("Play a card to its row, or turn the stock.")
        if table.waste.cards:
            return Phrase("Play a card to its row, or turn the waste over.")
        return Phrase("Play a card to its row.")

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if not picked:
            label = Phrase("Turn") if table.stock.cards else Phrase("Turn it over")
            return [self.offer(label, TURN(), table.stock)]
        card = picked[0].card
        return [self.offer(Phrase("Play {card}", card=card), PLAY(card), table.rows[table.row_for(card)])]

    def tip(self) -> Tip | None:
        table = self.table
        if not table.stock.cards and table.waste.cards and table.cards_per_turn > 1:
            line = template("The waste comes round in order. Playing from it changes which cards show.")
            return Tip(table.waste, Phrase(line))
        if len(table.starters()) > 1:
            return Tip(
                table.rows[1], Phrase("A lower row takes a card only when the row above has that rank.")
            )
        line = template("The top row takes any {s:suits}. The other {r:ranks} start the rows below.")
        return Tip(table.rows[0], Phrase(line, s=table.rows[0].top.suit, r=table.base_rank()))
