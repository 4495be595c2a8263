"""The house rule that the bonus for going out at once is a player's own, whatever their partner has laid."""

from typing import ClassVar

from cardnight.engine.rules.setup import Setup
from cardnight.games.canasta.melds import CANASTA
from cardnight.games.canasta.rules import Canasta


class ConcealedHands(Canasta):
    PUBLIC: ClassVar[tuple[str, ...]] = (*Canasta.PUBLIC, "is_concealed", "new_ranks")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        #: For each seat: it has melded in no earlier turn, and has added to no meld from one.
        self.is_concealed = [True] * setup.players
        #: The ranks whose melds were started in this turn, a bit for each.
        self.new_ranks = 0

    def start(self) -> None:
        self.is_concealed, self.new_ranks = [True] * self.players, 0
        super().start()

    def note_meld(self, seat: int, rank: int, size_before: int) -> None:
        if not size_before:
            self.new_ranks |= 1 << rank
        elif not self.new_ranks >> rank & 1:
            self.is_concealed[seat] = False
        super().note_meld(seat, rank, size_before)

    def pass_turn(self) -> None:
        if self.new_ranks:
            self.is_concealed[self.seat], self.new_ranks = False, 0
        super().pass_turn()

    def went_out_in_one_turn(self, seat: int) -> bool:
        if not self.scoring.rewards_concealed_hand:  # `AskingPartner` is built on this class either way
            return super().went_out_in_one_turn(seat)
        own = [meld for rank, meld in self.meld_places(seat).items() if self.new_ranks >> rank & 1]
        return self.is_concealed[seat] and any(len(meld.cards) >= CANASTA for meld in own)
