"""Whether a turn can still be finished: the opening reached, and then a card kept or a canasta made."""

from collections.abc import Sequence
from typing import Final, final

from cardnight.engine.cards import KING, Card
from cardnight.games.canasta.melds import (
    CANASTA,
    FEWEST_NATURALS,
    MELD_RANKS,
    MOST_WILDS,
    SMALLEST_MELD,
    count_wilds,
    is_wild,
    wild_room,
)
from cardnight.games.canasta.scoring import Scoring

#: One to discard and one to hold.
CARDS_TO_KEEP: Final = 2


@final
class Lookahead:
    """A hand and its side's melds (by rank) in mid-turn. `coming` joins the hand once the side has opened."""

    def __init__(
        self, scoring: Scoring, hand: Sequence[Card], melds: Sequence[Sequence[Card]], coming: Sequence[Card]
    ) -> None:
        self._scoring = scoring
        self._melds = melds
        self._coming = coming
        self._cards = len(hand) + len(coming)
        self._wilds = sorted([scoring.points((card,)) for card in hand if is_wild(card)], reverse=True)
        self._naturals = [0] * (KING + 1)
        for card in hand:
            if not is_wild(card):
                self._naturals[card.rank] += 1

    def most_points(self) -> int:
        """The most that the hand could lay, if it need keep nothing."""
        return self._lay_everything()[0]

    def shortfall(self, needed: int) -> int:
        """0 if the turn can be finished with `needed` more points laid, or else how far off that is."""
        most, used = self._lay_everything()
        if most < needed:
            return 1 + (needed - most) // 5
        return (
            0 if self._cards - used >= CARDS_TO_KEEP or self._most_with_an_ending() >= max(needed, 0) else 1
        )

    def _lay_everything(self) -> tuple[int, int]:
        """The points, and the cards used. Each wild card goes first to the best pair that needs one."""
        laid = used = room = 0
        spare_wilds = len(self._wilds)
        for rank in reversed(MELD_RANKS):
            count, meld = self._naturals[rank], self._melds[rank]
            if not meld and count < SMALLEST_MELD:
                if count < FEWEST_NATURALS or not spare_wilds:
                    continue
                spare_wilds -= 1
            laid += count * self._scoring.rank_points(rank)
            used += count
            room += wild_room(meld)
        wilds = self._wilds[:room]
        return laid + sum(wilds), used + len(wilds)

    def _most_with_an_ending(self) -> int:
        """The most points that leave two cards or make a canasta, or -1 if nothing does."""
        # The most natural points for each (wild cards used, cards used, whether there is a canasta).
        best = {(0, 0, False): 0}
        for rank in MELD_RANKS:
            before, best = best, {}
            for naturals, wilds in self._ways_to_lay(rank):
                canasta = self._makes_canasta(rank, naturals, wilds)
                for (wilds_used, used, had_canasta), laid in before.items():
                    if wilds_used + wilds <= len(self._wilds):
                        way = (wilds_used + wilds, used + naturals + wilds, had_canasta or canasta)
                        best[way] = max(best.get(way, 0), laid + naturals * self._scoring.rank_points(rank))
        endings = [
            laid + sum(self._wilds[:wilds])
            for (wilds, used, canasta), laid in best.items()
            if canasta or self._cards - used >= CARDS_TO_KEEP
        ]
        return max(endings, default=-1)

    def _ways_to_lay(self, rank: int) -> list[tuple[int, int]]:
        meld = self._melds[rank]
        return [
            (naturals, wilds)
            for naturals in range(self._naturals[rank] + 1)
            for wilds in range(min(wild_room(meld), len(self._wilds)) + 1)
            if meld
            or not naturals + wilds
            or (naturals >= FEWEST_NATURALS and naturals + wilds >= SMALLEST_MELD)
        ]

    def _makes_canasta(self, rank: int, naturals: int, wilds: int) -> bool:
        meld = self._melds[rank]
        size = len(meld) + naturals + wilds
        if size == CANASTA - 1:
            takes_wild = count_wilds(meld) + wilds < MOST_WILDS
            return any(takes_wild if is_wild(card) else card.rank == rank for card in self._coming)
        return size >= CANASTA
