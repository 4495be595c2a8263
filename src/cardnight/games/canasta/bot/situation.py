"""What a seat can work out about the position, gathered once for each move."""

from typing import Final, final

from cardnight.engine.cards.cards import HIDDEN, KING, CardSet, count_by_rank, of_rank
from cardnight.games.canasta.dealing import cards_dealt
from cardnight.games.canasta.melds import (
    BLACK_THREE,
    CANASTA,
    JOKERS,
    MOST_WILDS,
    TWOS,
    WILD,
    wilds_can_finish,
)
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.scoring import canasta_bonus
from cardnight.games.canasta.sides import NO_PARTNER

_COPIES_OF_A_RANK: Final = 8
#: A hand with fewer cards than this has little to take the pile with.
_FULL_HAND: Final = 8


@final
class Situation:
    """`shown` has the cards that each seat was seen to pick up. No others of theirs are looked at."""

    def __init__(self, table: Canasta, seat: int, shown: list[CardSet]) -> None:
        self.table = table
        self.seat = seat
        self._shown = shown
        self.hand = table.hands[seat]
        self.cards = len(self.hand.cards)
        self.held = count_by_rank(self.hand.cards)
        self._sizes = meld_sizes(table, seat)
        self.wilds = self.held[JOKERS] + self.held[TWOS]
        self.best_wild = self.hand.those_of(WILD)[-1] if self.wilds else HIDDEN
        self.rival = next_rival(table, seat)
        self.partner = table.partner(seat)
        #: From 0 to 1: how soon the hand may end with these cards still held.
        self.hurry = hurry(table, self.rival)

    def size(self, rank: int) -> int:
        return self._sizes[rank]

    def known(self, other: int, rank: int) -> int:
        """How many of a rank another seat is known to hold."""
        cards = self._shown[other] & of_rank(rank)
        return self.table.hands[other].count_of(cards) if cards else 0

    def partner_holds(self, rank: int) -> int:
        return 0 if self.partner == NO_PARTNER else self.known(self.partner, rank)

    def unseen(self, rank: int) -> int:
        """How many of a rank are neither in this hand, nor on the table, nor known to be with the rival."""
        table, alike = self.table, of_rank(rank)
        seen = self.held[rank] + table.pile.count_of(alike) + self.known(self.rival, rank)
        seen += table.meld(self.seat, rank).count_of(alike) + table.meld(self.rival, rank).count_of(alike)
        return (_COPIES_OF_A_RANK // 2 if rank == BLACK_THREE else _COPIES_OF_A_RANK) - seen

    def shortness(self, laid: int) -> float:
        """From 0 to 1: how short the hand would be after laying so many cards."""
        return max(_FULL_HAND - self.cards + laid, 0) / _FULL_HAND

    def wilds_to_finish(self, rank: int) -> int:
        """How many wild cards make a canasta of a rank, with the naturals held; `CANASTA` if none can."""
        size = self._sizes[rank] + self.held[rank]
        if size >= CANASTA:
            return 0
        if size < CANASTA - MOST_WILDS:
            return CANASTA
        wilds = self.table.meld(self.seat, rank).count_of(WILD)
        return CANASTA - size if wilds_can_finish(size, wilds) else CANASTA

    def can_finish(self, rank: int) -> bool:
        """Whether the hand has all that a canasta of this rank still needs."""
        return self.wilds_to_finish(rank) <= min(self.wilds, MOST_WILDS)

    def is_natural_canasta(self, rank: int) -> bool:
        """A wild card would cost such a meld more than any card or going out is worth."""
        return self._sizes[rank] >= CANASTA and not self.table.meld(self.seat, rank).bits & WILD


def meld_sizes(table: Canasta, seat: int) -> list[int]:
    """The size of the side's meld of each rank, indexed by rank."""
    sizes = [0] * (KING + 1)
    for rank, meld in table.meld_places(seat).items():
        sizes[rank] = len(meld.cards)
    return sizes


def showing(table: Canasta, seat: int) -> int:
    """What the seat's melds, canastas and red threes would score."""
    points = table.laid(seat)
    points += table.scoring.red_three_points(len(table.threes_of(seat).cards), points > 0)
    for meld in table.melds(seat):
        if len(meld.cards) >= CANASTA:
            points += canasta_bonus(meld.holds_any(WILD))
    return points


def unseen_among(table: Canasta, cards: CardSet) -> int:
    """How many of these cards a view does not show."""
    copies = len([card for card in table.deck if card.bit & cards])
    return copies - sum([zone.count_of(cards) for zone in table.zones])


def next_rival(table: Canasta, seat: int) -> int:
    other = table.left_of(seat)
    return table.left_of(other) if table.side_of[other] == table.side_of[seat] else other


def turns_left(table: Canasta) -> float:
    """How many more turns each seat will have, if everyone draws from the stock."""
    return len(table.stock.cards) / (table.cards_drawn * table.players)


def turns_had(table: Canasta) -> float:
    """About how many turns each seat has had, going by what has been drawn."""
    drawn = len(table.deck) - table.players * cards_dealt(table.setup) - len(table.stock.cards)
    return drawn / (table.cards_drawn * table.players)


def hurry(table: Canasta, rival: int) -> float:
    threat = 0.0
    if table.is_open(rival):
        longest = max(meld_sizes(table, rival))
        readiness = 1.0 if table.may_go_out(rival) else 0.1 * (min(longest, CANASTA) - 2)
        threat = readiness * 4 / (len(table.hands[rival].cards) + 3)
    return max(threat, 1 - turns_left(table) / 4)
