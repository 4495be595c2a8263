"""Whether a turn can still be finished: the opening reached, and then a card kept or the right to go out."""

from collections.abc import Sequence
from typing import NamedTuple, final

from cardnight.engine.cards.cards import Card, count_by_rank
from cardnight.engine.words.phrases import Phrase
from cardnight.games.canasta.melds import (
    BLACK_THREE,
    CANASTA,
    CARDS_TO_KEEP,
    FEWEST_NATURALS,
    JOKERS,
    MELD_RANKS,
    MOST_WILDS,
    NO_RANK,
    SMALLEST_MELD,
    TWOS,
    WILD,
    is_wild,
    wild_room,
)
from cardnight.games.canasta.sides import Sides


def opening_refusal(minimum: int, made: int, more: int = 0) -> Phrase:
    if not more:
        return Phrase("Your opening needs {minimum} points; these make {made}.", minimum=minimum, made=made)
    return Phrase(
        "Your opening needs {minimum} points; these make {made}, and the rest of your hand adds {more}.",
        minimum=minimum,
        made=made,
        more=more,
    )


class _Laying(NamedTuple):
    """All that matters about one way of melding the hand, apart from its points.

    Cards kept and canastas are counted only until there are enough, so that few ways differ.
    """

    naturals_kept: int
    wilds: int
    canastas: int
    #: Whether a coming card would complete one more.
    has_canasta_coming: bool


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
        self._sizes, self._wilds_in = count_by_rank([]), count_by_rank([])
        for rank, meld in table.meld_places(seat).items():
            if meld.cards:
                self._sizes[rank], self._wilds_in[rank] = len(meld.cards), meld.count_of(WILD)
        self._minimum = table.minimum(seat)
        #: The points that the side has yet to lay to open.
        self._needed = table.still_needed(seat)

    def meld(self, rank: int, cards: Sequence[Card], with_top_of_pile: bool) -> None:
        for card in cards:
            self._held[card.rank] -= 1
            self._wilds_in[rank] += int(is_wild(card))
        self._cards -= len(cards)
        self._sizes[rank] += len(cards) + int(with_top_of_pile)
        self._needed -= self._scoring.points(cards) + int(with_top_of_pile) * self._scoring.rank_points(rank)

    def refusal(self) -> Phrase | None:
        most, used = self._lay_everything()
        if not self._shortfall(most, used):
            return None
        if most < self._needed:
            return opening_refusal(self._minimum, self._minimum - self._needed, most)
        return Phrase(
            "Without {canastas} you cannot go out, so you must keep a card to discard and one more.",
            canastas=self._scoring.canastas_needed(),
        )

    def shortfall(self) -> int:
        """0 if the turn can be finished, or else how far off that is."""
        return self._shortfall(*self._lay_everything())

    def _shortfall(self, most: int, used: int) -> int:
        """The quick cases come first. Only the last line tries every way of melding.

        `most` and `used` are the points and the number of cards from `_lay_everything`.
        """
        needed = self._needed
        if needed <= 0 and self._cards >= CARDS_TO_KEEP:
            return 0
        if most >= needed and self._cards - used >= CARDS_TO_KEEP:
            return 0
        if most + self._stop_points() < needed:
            return 1 + (needed - most) // 5  # in cards of the lowest value
        if needed <= 0 and not self._coming and not self._is_near_going_out():
            return 1
        if self._can_spare_a_rank():
            return 0
        return 0 if self._most_with_an_ending() >= max(needed, 0) else 1

    def _can_spare_a_rank(self) -> bool:
        """Whether the hand can open and still keep all its cards of some rank, as any large one can."""
        for rank in MELD_RANKS:
            if self._held[rank]:
                most, used = self._lay_everything(but=rank)
                if most >= self._needed and self._cards - used >= CARDS_TO_KEEP:
                    return True
        return False

    def _is_near_going_out(self) -> bool:
        """False only if there cannot be enough canastas, however the cards are laid."""
        near = [
            rank for rank in MELD_RANKS if self._sizes[rank] + self._held[rank] + self._wilds() >= CANASTA
        ]
        return len(near) >= self._scoring.canastas_to_go_out

    def _wilds(self) -> int:
        return self._held[JOKERS] + self._held[TWOS]

    def _wild_points(self, count: int) -> int:
        """What this many of the hand's wild cards count, jokers first."""
        jokers = min(count, self._held[JOKERS])
        return jokers * self._scoring.rank_points(JOKERS) + (count - jokers) * self._scoring.rank_points(TWOS)

    def _stops(self) -> int:
        return self._held[BLACK_THREE] if self._stop_rank == BLACK_THREE else 0

    def _stop_points(self) -> int:
        count = self._stops()
        return count * self._scoring.rank_points(BLACK_THREE) if count >= SMALLEST_MELD else 0

    def _lay_everything(self, but: int = NO_RANK) -> tuple[int, int]:
        """The most points that the hand could lay if it need keep nothing, and the cards that uses.

        Each wild card goes first to the richest pair that needs one.
        """
        laid = used = room = 0
        spare_wilds = self._wilds()
        for rank in reversed(MELD_RANKS):
            count, size = self._held[rank], self._sizes[rank]
            if rank == self._stop_rank or rank == but:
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
        ranks = [rank for rank in MELD_RANKS if rank != self._stop_rank and self._is_in_play(rank)]
        others = self._cards - sum([self._held[rank] for rank in ranks])
        for way, natural_points in self._layings(ranks).items():
            laid, left = natural_points + self._wild_points(way.wilds), others + way.naturals_kept - way.wilds
            lacking = self._scoring.canastas_to_go_out - way.canastas
            if lacking <= 0 and left - self._stops() < CARDS_TO_KEEP:
                most = max(most, laid + self._stop_points())
            elif left >= CARDS_TO_KEEP or lacking <= int(way.has_canasta_coming):
                most = max(most, laid)
        return most

    def _layings(self, ranks: list[int]) -> dict[_Laying, int]:
        """Each way of melding, built up rank by rank, with the most that its naturals can count."""
        best = {_Laying(0, 0, 0, False): 0}
        for rank in ranks:
            before, best, size, held = best, {}, self._sizes[rank], self._held[rank]
            # There is no gain in keeping more cards than are needed, unless the rest make no meld.
            for naturals in [0, *range(max(held - CARDS_TO_KEEP, 1), held + 1)]:
                for wilds in range(min(wild_room(size, self._wilds_in[rank]), self._wilds()) + 1):
                    if size or not naturals + wilds or _is_new_meld(naturals, wilds):
                        self._extend(before, best, rank, naturals, wilds)
        return best

    def _is_in_play(self, rank: int) -> bool:
        """Whether the rank's meld can grow, or counts towards going out as it is."""
        size = self._sizes[rank]
        if not size:
            return self._held[rank] >= FEWEST_NATURALS
        return size >= CANASTA - 1 or self._held[rank] + self._wilds() > 0

    def _extend(
        self, before: dict[_Laying, int], best: dict[_Laying, int], rank: int, naturals: int, wilds: int
    ) -> None:
        """Add to `best` each earlier way, followed by so many cards on this rank."""
        canastas = int(self._sizes[rank] + naturals + wilds >= CANASTA)
        is_coming = self._is_one_coming_card_short(rank, naturals, wilds)
        gain = naturals * self._scoring.rank_points(rank)
        kept, spare_wilds = self._held[rank] - naturals, self._wilds() - wilds
        for way, laid in before.items():
            if way.wilds <= spare_wilds:
                after = _Laying(
                    min(way.naturals_kept + kept, CARDS_TO_KEEP),
                    way.wilds + wilds,
                    min(way.canastas + canastas, self._scoring.canastas_to_go_out),
                    way.has_canasta_coming or is_coming,
                )
                best[after] = max(best.get(after, 0), laid + gain)

    def _is_one_coming_card_short(self, rank: int, naturals: int, wilds: int) -> bool:
        if self._sizes[rank] + naturals + wilds != CANASTA - 1:
            return False
        takes_wild = self._wilds_in[rank] + wilds < MOST_WILDS
        return any(takes_wild if is_wild(card) else card.rank == rank for card in self._coming)


def _is_new_meld(naturals: int, wilds: int) -> bool:
    return naturals >= FEWEST_NATURALS and naturals + wilds >= SMALLEST_MELD
