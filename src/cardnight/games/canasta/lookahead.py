"""Whether a turn can still be finished: the opening reached, and then a card kept or the right to go out."""

from collections.abc import Sequence
from typing import final

from cardnight.engine.cards import KING, Card
from cardnight.games.canasta.melds import (
    BLACK_THREE,
    CANASTA,
    CARDS_TO_KEEP,
    FEWEST_NATURALS,
    MELD_RANKS,
    MOST_WILDS,
    SMALLEST_MELD,
    count_wilds,
    is_wild,
    wild_room,
)
from cardnight.games.canasta.scoring import Scoring


@final
class Lookahead:
    """A hand and its side's melds (by rank) in mid-turn. `coming` joins the hand once the side has opened.

    Cards of the `stop_rank` are set apart, as they can be laid only at the very end.
    """

    def __init__(
        self,
        scoring: Scoring,
        stop_rank: int,
        hand: Sequence[Card],
        melds: Sequence[Sequence[Card]],
        coming: Sequence[Card],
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
        self._ranks = [rank for rank in MELD_RANKS if rank != stop_rank]
        self._stops = self._naturals[stop_rank] if stop_rank in MELD_RANKS else 0

    def most_points(self) -> int:
        """The most that the hand could lay, if it need keep nothing."""
        return self._lay_everything()[0]

    def shortfall(self, needed: int) -> int:
        """0 if the turn can be finished with `needed` more points laid, or else how far off that is."""
        most, used = self._lay_everything()
        if most >= needed and self._cards - used >= CARDS_TO_KEEP:
            return 0
        if most + self._stop_points(self._stops) < needed:
            return 1 + (needed - most) // 5
        return 0 if self._most_with_an_ending() >= max(needed, 0) else 1

    def _stop_points(self, count: int) -> int:
        return count * self._scoring.rank_points(BLACK_THREE) if count >= SMALLEST_MELD else 0

    def _lay_everything(self) -> tuple[int, int]:
        """The points, and the cards used. Each wild card goes first to the best pair that needs one."""
        laid = used = room = 0
        spare_wilds = len(self._wilds)
        for rank in reversed(self._ranks):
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
        """The most points that leave two cards or allow going out, or -1 if nothing does."""
        most = -1
        for (wilds, used, canastas, has_one_coming), naturals in self._layings().items():
            laid, left = naturals + sum(self._wilds[:wilds]), self._cards - used
            lacking = self._scoring.canastas_to_go_out - canastas
            if lacking <= 0 and left - self._stops < CARDS_TO_KEEP:
                most = max(most, laid + self._stop_points(self._stops))
            elif left >= CARDS_TO_KEEP or lacking <= int(has_one_coming):
                most = max(most, laid)
        return most

    def _layings(self) -> dict[tuple[int, int, int, bool], int]:
        """The most natural points for each count of wild cards used, cards used and canastas, and for
        whether a coming card would complete one more. With two cards coming no canasta is needed."""
        best = {(0, 0, 0, False): 0}
        for rank in self._ranks:
            before, best = best, {}
            for naturals, wilds in self._ways_to_lay(rank):
                made = int(len(self._melds[rank]) + naturals + wilds >= CANASTA)
                is_coming = self._is_one_coming_card_short(rank, naturals, wilds)
                gain = naturals * self._scoring.rank_points(rank)
                for (wilds_used, used, canastas, was_coming), laid in before.items():
                    if wilds_used + wilds <= len(self._wilds):
                        way = (
                            wilds_used + wilds,
                            used + naturals + wilds,
                            canastas + made,
                            was_coming or is_coming,
                        )
                        best[way] = max(best.get(way, 0), laid + gain)
        return best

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

    def _is_one_coming_card_short(self, rank: int, naturals: int, wilds: int) -> bool:
        meld = self._melds[rank]
        if len(meld) + naturals + wilds != CANASTA - 1:
            return False
        takes_wild = count_wilds(meld) + wilds < MOST_WILDS
        return any(takes_wild if is_wild(card) else card.rank == rank for card in self._coming)
