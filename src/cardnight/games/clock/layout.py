from cardnight.engine.cards.cards import KING, RANK_LETTERS, RANKS, SUITS, TEN
from cardnight.engine.notation.moves import Move
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Face, Group, Item, Offer
from cardnight.games.clock.rules import TURN, Clock


def _place(rank: int) -> str:
    return "the centre" if rank == KING else f"{rank} o'clock"


class ClockLayout(Layout[Clock]):
    def middle(self) -> list[Item]:
        return [Group("ring", [self._hour(rank) for rank in RANKS])]

    def _hour(self, rank: int) -> Item:
        """A dial has room for two cards at each hour: the latest one turned peeps from under a back."""
        table = self.table
        pile, turned = table.piles[rank - 1], table.turned[rank - 1]
        label = RANK_LETTERS[KING] if rank == KING else str(rank)
        name = f"Pile at {_place(rank)}, {len(turned)} turned and {len(pile)} face down"
        # Every king stays in sight, as they count down to the end and the centre has the room.
        last = len(SUITS) if rank == KING else 1 if pile.cards else 2
        spot = self.spot(turned, "fan", name, label, last=last)
        if pile.cards:
            spot.faces.append(Face(None, badge=str(len(pile))))
        spot.count += len(pile)
        if rank == table.hour and not table.is_over:
            spot.accent = "gold"
        return Group("row", [spot], id=pile.name)

    def instruction(self) -> str:
        return f"Turn the top card at {_place(self.table.hour)}."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        return [self.offer("Turn", TURN(), self.table.piles[self.table.hour - 1])]

    def automatic(self) -> Move | None:
        return TURN()

    def tip(self) -> str:
        table = self.table
        if table.kings_turned() == len(SUITS) - 1:
            return "Three kings are up. The fourth ends the game, so it had better come last."
        if TEN < table.hour < KING:
            return "Jacks go to 11 o'clock and queens to 12."
        return "Each card goes under the pile of its hour, and that pile gives the next card."
