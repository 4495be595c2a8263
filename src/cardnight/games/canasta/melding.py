"""What may be picked up, melded and discarded, so that the turn can always end."""

from collections.abc import Sequence

from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.games.canasta.black_threes import black_threes_refusal
from cardnight.games.canasta.lookahead import Lookahead
from cardnight.games.canasta.melds import (
    CARDS_TO_KEEP,
    MELD_RANKS,
    RED_THREES,
    WILD,
    count_wilds,
    meld_refusal,
    shape_refusal,
)
from cardnight.games.canasta.pickup import is_frozen, pickup_obstacle
from cardnight.games.canasta.sides import Sides


class Melding(Sides):
    """Suits never matter, so the `may_` methods are told only how many naturals, and any one wild card."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.cards_drawn = setup.number("draw")
        self.pile = self.face_up("pile")
        self.has_drawn = False
        #: The seat has melded the pile's top card, and gets the rest when its side has opened.
        self.is_owed_pile = False
        self.began_turn_open = False

    def is_frozen(self) -> bool:
        return is_frozen(self.pile)

    def may_pick_up(self, seat: int, naturals: int, wild: Card = HIDDEN) -> bool:
        wilds = 0 if wild is HIDDEN else 1
        if pickup_obstacle(self, self.pile, seat, naturals + wilds, naturals, wilds) is not None:
            return False
        return self._can_finish(seat, self.pile.top.rank, naturals, wild)

    def may_meld(self, seat: int, rank: int, naturals: int, wild: Card = HIDDEN) -> bool:
        meld, wilds = self.meld(seat, rank), 0 if wild is HIDDEN else 1
        if shape_refusal(len(meld.cards), meld.count_of(WILD) if wilds else 0, naturals, wilds) is not None:
            return False
        if rank == self.stop_rank:
            return self._black_threes_refusal(seat, naturals, wilds) is None
        return self._can_finish(seat, rank, naturals, wild)

    def may_discard(self, seat: int) -> bool:
        return not self.is_opening(seat) and self._may_be_left_with(seat, len(self.hands[seat].cards))

    def lay_refusal(self, seat: int, rank: int, cards: Sequence[Card]) -> str | None:
        meld = self.meld(seat, rank).cards if rank in MELD_RANKS else []
        if refusal := meld_refusal(rank, meld, cards):
            return refusal
        if rank == self.stop_rank:
            return self._black_threes_refusal(seat, len(cards) - count_wilds(cards), count_wilds(cards))
        return self.dead_end(seat, rank, cards)

    def discard_refusal(self, seat: int) -> str | None:
        if self.may_discard(seat):
            return None
        if self.is_opening(seat):
            return f"Your opening needs {self.minimum(seat)} points; these make {self.laid(seat)}."
        return f"You cannot go out without {self.canastas_in_words()}."

    def dead_end(self, seat: int, rank: int, cards: Sequence[Card]) -> str | None:
        """Why the turn could not be finished after melding these cards (and, in a pickup, the top one)."""
        lookahead = self._lookahead_for(seat, rank)
        for card in cards:
            lookahead.lay(rank, card.rank, 1)
        if not lookahead.shortfall():
            return None
        most = lookahead.most_points()
        if most >= lookahead.needed:
            lacking = self.canastas_in_words()
            return f"Without {lacking} you cannot go out, so you must keep a card to discard and one more."
        made = self.minimum(seat) - lookahead.needed
        more = f", and the rest of your hand adds {most}" if most else ""
        return f"Your opening needs {self.minimum(seat)} points; these make {made}{more}."

    def misfit(self, hand: Zone) -> int:
        """A seat in mid-turn holds cards with which it can finish it."""
        seat = self.seat
        if self.is_over or hand is not self.hands[seat] or not self.has_drawn or not self.melds(seat):
            return 0
        return Lookahead(self, seat, self._coming()).shortfall()

    def _may_be_left_with(self, seat: int, cards: int) -> bool:
        """Before the discard."""
        return cards >= CARDS_TO_KEEP or self.may_go_out(seat)

    def _can_finish(self, seat: int, rank: int, naturals: int, wild: Card) -> bool:
        wilds = 0 if wild is HIDDEN else 1
        if self.is_open(seat) and self._may_be_left_with(
            seat, len(self.hands[seat].cards) - naturals - wilds
        ):
            return True
        lookahead = self._lookahead_for(seat, rank)
        lookahead.lay(rank, rank, naturals)
        if wilds:
            lookahead.lay(rank, wild.rank, wilds)
        return not lookahead.shortfall()

    def _lookahead_for(self, seat: int, rank: int) -> Lookahead:
        """For a meld of this rank, which before the draw is a pickup."""
        lookahead = Lookahead(self, seat, self._coming())
        if not self.has_drawn:
            lookahead.lay_from_pile(rank)
        return lookahead

    def _black_threes_refusal(self, seat: int, threes: int, wilds: int) -> str | None:
        left = len(self.hands[seat].cards) - threes - wilds + len(self._coming())
        return black_threes_refusal(self, seat, threes, wilds, left)

    def _coming(self) -> list[Card]:
        """What a pickup, made or about to be, has yet to bring to the hand."""
        if self.has_drawn and not self.is_owed_pile:
            return []
        owed = self.pile.cards if self.is_owed_pile else self.pile.cards[:-1]
        return [card for card in owed if not card.bit & RED_THREES]
