"""Whether a turn can still be finished: the opening reached, and then a card kept or the right to go out."""

from typing import Final, final

from cardnight.engine.cards.cards import KING, Card, count_by_rank
from cardnight.games.canasta.melds import (
    BLACK_THREE,
    CANASTA,
    CARDS_TO_KEEP,
    FEWEST_NATURALS,
    JOKERS,
    MELD_RANKS,
    MOST_WILDS,
    SMALLEST_MELD,
    TWOS,
    WILD,
    is_wild,
    shape_refusal,
    wild_room,
)
from cardnight.games.canasta.sides import Sides

_RICHEST_FIRST: Final[tuple[int, ...]] = MELD_RANKS[::-1]
#: A way of laying cards is one number, in which these are the units.
_USED: Final = 1
_WILD_USED: Final = 128
_CANASTA_MADE: Final = 16 * _WILD_USED
_ONE_COMING: Final = 16 * _CANASTA_MADE


@final
class Lookahead:
    """A hand and its side's melds in mid-turn, counted by rank. `coming` joins the hand on opening.

    Cards of the `stop_rank` are set apart, as they can be laid only at the very end.
    """

    def __init__(self, table: Sides, seat: int, coming: list[Card]) -> None:
        self._scoring = table.scoring
        self._stop_rank = table.stop_rank
        self._coming = coming
        self._cards = len(table.hands[seat].cards) + len(coming)
        self._held = count_by_rank(table.hands[seat].cards)
        self._sizes = table.meld_sizes(seat)
        self._wilds_in = [0] * (KING + 1)
        #: The points that the side has yet to lay to open.
        self.needed = table.still_needed(seat)
        for rank in MELD_RANKS:
            if self._sizes[rank]:
                self._wilds_in[rank] = table.meld(seat, rank).count_of(WILD)

    def lay_from_pile(self, rank: int) -> None:
        self._sizes[rank] += 1
        self.needed -= self._scoring.rank_points(rank)

    def lay(self, rank: int, kind: int, count: int) -> None:
        """Lay cards of a kind (the rank, `TWOS` or `JOKERS`) on a meld."""
        self._held[kind] -= count
        self._cards -= count
        self._sizes[rank] += count
        self.needed -= count * self._scoring.rank_points(kind)
        if kind != rank:
            self._wilds_in[rank] += count

    def most_points(self) -> int:
        """The most that the hand could lay, if it need keep nothing."""
        return self._lay_everything()[0]

    def shortfall(self) -> int:
        """0 if the turn can be finished, or else how far off that is."""
        needed = self.needed
        if needed <= 0 and self._cards >= CARDS_TO_KEEP:
            return 0
        most, used = self._lay_everything()
        if most >= needed and self._cards - used >= CARDS_TO_KEEP:
            return 0
        if most + self._stop_points() < needed:
            return 1 + (needed - most) // 5
        if needed <= 0 and not self._coming and not self._is_near_going_out():
            return 1
        return 0 if self._most_with_an_ending() >= max(needed, 0) else 1

    def _is_near_going_out(self) -> bool:
        """False only if there cannot be enough canastas, however the cards are laid."""
        near = 0
        for rank in MELD_RANKS:
            if self._sizes[rank] + self._held[rank] + self._wilds() >= CANASTA:
                near += 1
        return near >= self._scoring.canastas_to_go_out

    def _wilds(self) -> int:
        return self._held[JOKERS] + self._held[TWOS]

    def _wild_points(self, count: int) -> int:
        """Of the best so many."""
        jokers = min(count, self._held[JOKERS])
        return jokers * self._scoring.rank_points(JOKERS) + (count - jokers) * self._scoring.rank_points(TWOS)

    def _stops(self) -> int:
        return self._held[BLACK_THREE] if self._stop_rank == BLACK_THREE else 0

    def _stop_points(self) -> int:
        count = self._stops()
        return count * self._scoring.rank_points(BLACK_THREE) if count >= SMALLEST_MELD else 0

    def _lay_everything(self) -> tuple[int, int]:
        """The points, and the cards used. Each wild card goes first to the best pair that needs one."""
        laid = used = room = 0
        spare_wilds = self._wilds()
        for rank in _RICHEST_FIRST:
            count, size = self._held[rank], self._sizes[rank]
            if rank == self._stop_rank:
                continue
            if not size and count < SMALLEST_MELD:
                if count < FEWEST_NATURALS or not spare_wilds:
                    continue
                spare_wilds -= 1
            laid += count * self._scoring.rank_points(rank)
            used += count
            room += wild_room(size, self._wilds_in[rank])
        wilds = min(room, self._wilds())
        return laid + self._wild_points(wilds), used + wilds

    def _most_with_an_ending(self) -> int:
        """The most points that leave two cards or allow going out, or -1 if nothing does."""
        most = -1
        for way, naturals in self._layings().items():
            laid = naturals + self._wild_points(way % _CANASTA_MADE // _WILD_USED)
            left = self._cards - way % _WILD_USED
            lacking = self._scoring.canastas_to_go_out - way % _ONE_COMING // _CANASTA_MADE
            if lacking <= 0 and left - self._stops() < CARDS_TO_KEEP:
                most = max(most, laid + self._stop_points())
            elif left >= CARDS_TO_KEEP or lacking <= way // _ONE_COMING:
                most = max(most, laid)
        return most

    def _layings(self) -> dict[int, int]:
        """The most natural points for each count of cards used, wild cards used and canastas, and for
        whether a coming card would complete one more. With two cards coming no canasta is needed."""
        best = {0: 0}
        for rank in MELD_RANKS:
            if rank != self._stop_rank and self._is_in_play(rank):
                before, best = best, {}
                size, wilds_in = self._sizes[rank], self._wilds_in[rank]
                for naturals in range(self._held[rank] + 1):
                    for wilds in range(min(wild_room(size, wilds_in), self._wilds()) + 1):
                        if not naturals + wilds or size or not shape_refusal(0, 0, min(naturals, 3), wilds):
                            self._extend(before, best, rank, naturals, wilds)
        return best

    def _is_in_play(self, rank: int) -> bool:
        """Whether the rank's meld can grow, or counts towards going out as it is."""
        size = self._sizes[rank]
        if not size:
            return self._held[rank] >= FEWEST_NATURALS
        return size >= CANASTA - 1 or self._held[rank] + self._wilds() > 0

    def _extend(
        self, before: dict[int, int], best: dict[int, int], rank: int, naturals: int, wilds: int
    ) -> None:
        step = (naturals + wilds) * _USED + wilds * _WILD_USED
        if self._sizes[rank] + naturals + wilds >= CANASTA:
            step += _CANASTA_MADE
        coming = _ONE_COMING if self._is_one_coming_card_short(rank, naturals, wilds) else 0
        gain = naturals * self._scoring.rank_points(rank)
        for way, laid in before.items():
            if way % _CANASTA_MADE // _WILD_USED + wilds <= self._wilds():
                after = way + step | coming
                best[after] = max(best.get(after, 0), laid + gain)

    def _is_one_coming_card_short(self, rank: int, naturals: int, wilds: int) -> bool:
        if self._sizes[rank] + naturals + wilds != CANASTA - 1:
            return False
        takes_wild = self._wilds_in[rank] + wilds < MOST_WILDS
        return any(takes_wild if is_wild(card) else card.rank == rank for card in self._coming)
