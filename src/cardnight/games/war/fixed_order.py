"""War in which won cards are not shuffled, so that a game can come round to where it has been."""

from typing import ClassVar

from cardnight.engine.cards.cards import Card
from cardnight.engine.journal.chain import Chain
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone, arrangement_of
from cardnight.engine.words.phrases import Phrase
from cardnight.games.war.rules import War


class FixedOrderWar(War):
    PUBLIC: ClassVar[tuple[str, ...]] = (*War.PUBLIC, "staked_by")
    #: A sample knows no earlier positions, so it must repeat itself once more before it is drawn.
    SECRET: ClassVar[tuple[str, ...]] = ("positions",)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        #: Whose each face-down card at stake is. Seats flip in any order, which must change nothing.
        self.staked_by: list[int] = []
        #: How the piles have stood at the start of each battle.
        self.positions: Chain[int] = Chain()

    def start(self) -> None:
        super().start()
        self.positions.append(arrangement_of(self.piles))

    def stake(self, seat: int, count: int) -> None:
        super().stake(seat, count)
        self.staked_by += [seat] * count

    def hand_over(self, takers: list[int]) -> None:
        """Seat by seat from the taker: its face-down cards and then its face-up ones, each as played."""
        won: list[tuple[Zone, Card]] = []
        for seat in self.round_from(takers[0]):
            won += [
                (self.stock, card) for at, card in enumerate(self.stock.cards) if self.staked_by[at] == seat
            ]
            won += [(self.flipped[seat], card) for card in self.flipped[seat].cards]
        for at, (zone, card) in enumerate(won):
            zone.move_under(card, self.piles[takers[at % len(takers)]])
        for seat in takers:
            self.scores[seat] = len(self.piles[seat])
        self.staked_by = []

    def end_if_decided(self) -> None:
        super().end_if_decided()
        if self.is_over:
            return
        position, earlier = arrangement_of(self.piles), self.positions.since(0)
        if position in earlier:
            lap = len(earlier) - earlier.index(position)
            self.report(
                Phrase(
                    "Every card is where it was {n:# battle|# battles} ago, so the game would never end.",
                    n=lap,
                )
            )
            self.finish([])
        else:
            self.positions.append(position)


def rules_for(setup: Setup) -> War:
    return FixedOrderWar(setup) if setup.flag("fixed_order") else War(setup)
