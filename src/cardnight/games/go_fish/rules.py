"""Go Fish: ask for a rank that you hold, and collect sets."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import DECK, Card, of_rank
from cardnight.engine.journal.events import Dealt, Drew
from cardnight.engine.journal.trail import EVERYONE
from cardnight.engine.notation.grammar import RANK, Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import Phrase
from cardnight.games.go_fish.events import (
    Asked,
    FishedUp,
    HadNone,
    HandedOver,
    LaidSet,
    PondWasEmpty,
    Refilled,
    SatOut,
)
from cardnight.games.go_fish.scoring import tally

ASK: Final = Verb("ask", Number("seat", 0, 5), RANK, does="ask for a rank that you hold", reveals=True)


def cards_dealt(setup: Setup) -> int:
    return 5 if setup.players >= 4 and setup.flag("short_deal") else 7


def cards_in_refill(setup: Setup) -> int:
    """What an empty hand draws, or 0 if it ends the game."""
    return cards_dealt(setup) if setup.word("refill") == "hand" else int(setup.flag("refill"))


class GoFish(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (ASK,)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        self.book = setup.number("book")
        self.hands = self.a_hand_each()
        self.sets = self.face_up_each("sets")

    def start(self) -> None:
        self.gather_and_shuffle()
        self.deal_hands(self.hands, cards_dealt(self.setup))
        self.tell(Dealt, self.dealer)
        for seat in range(self.players):
            self._lay_dealt_sets(seat)

    def moves(self, seat: int) -> list[Move]:
        return ASK.pairs(self.set_of_others(seat), self.hands[seat].rank_set()) if seat == self.seat else []

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        other, rank = move.numbers
        if seat != self.seat:
            return self.not_your_turn()
        if not self.hands[seat].holds_any(of_rank(rank)):
            return Phrase(
                "You may ask only for a rank that you hold, and you have no {rank:ranks}.", rank=rank
            )
        if other >= self.players:
            return Phrase("Nobody is sitting in seat {other}.", other=other)
        if self.is_out(other):
            return Phrase("{who} [have|has] no cards left to ask for.", seat=other)
        return Phrase("Ask another player, not yourself.") if other == seat else None

    def apply(self, seat: int, move: Move) -> None:
        other, rank = move.numbers
        hand, theirs, wanted = self.hands[seat], self.hands[other], of_rank(rank)
        self.tell(Asked, seat, other, rank)
        hand.is_known_to_have(wanted)
        caught = theirs.move_those(wanted, hand, in_view_of=EVERYONE)
        theirs.is_known_to_lack(wanted)
        if caught:
            self.tell(HandedOver, other, caught)
        else:
            self.tell(HadNone, other)
        goes_again = bool(caught) or self._fish(seat, rank)
        for cards in hand.sets_of(self.book):
            self._lay_set(seat, cards)
            hand.is_known_to_lack(wanted)
        if not hand.cards or not theirs.cards:
            self._run_out([each for each in (seat, other) if not self.hands[each].cards])
        if not goes_again or self.is_out(seat):
            self.seat = self.next_in_play(seat)

    def is_out(self, seat: int) -> bool:
        return not self.hands[seat].cards and not self.is_over

    def misfit(self, hand: Zone) -> int:
        """A hand never holds a whole set."""
        return hand.surplus_over(self.book - 1)

    def _fish(self, seat: int, wanted: int) -> bool:
        """Whether the draw earns another go."""
        if not self.stock.cards:
            self.announce(PondWasEmpty())
            return False
        card, hand = self.stock.top, self.hands[seat]
        if self.setup.flag("lucky_draw"):
            if card.rank == wanted:
                self.tell(FishedUp, seat, self.stock.move_top(hand, in_view_of=EVERYONE))
                return True
            self.stock.top_is_known_not_to_be(of_rank(wanted))
        self.tell(Drew, seat)
        completes_a_set = hand.count_of(of_rank(card.rank)) == self.book - 1
        self.stock.move_top(self.sets[seat] if completes_a_set else hand)
        if completes_a_set:
            self._lay_set(seat, hand.those_of(of_rank(card.rank)))
            hand.is_known_to_lack(of_rank(card.rank))
        return False

    def _lay_set(self, seat: int, from_hand: list[Card]) -> None:
        self.hands[seat].move_each(from_hand, self.sets[seat])
        self.scores[seat] += 1
        self.tell(LaidSet, seat, from_hand[0].rank, self.book)

    def _lay_dealt_sets(self, seat: int) -> None:
        for cards in self.hands[seat].sets_of(self.book):
            self._lay_set(seat, cards)

    def _run_out(self, seats: list[int]) -> None:
        if size := cards_in_refill(self.setup):
            self._refill(seats, size)
        else:
            self._end(Phrase("{who} [are|is] out of cards, so the sets are counted.", seat=sorted(seats)))

    def _refill(self, seats: list[int], size: int) -> None:
        for seat in seats:
            if count := min(size, len(self.stock)):
                self.tell(Refilled, seat, count)
                self.deal_round([self.hands[seat]], count)
                self._lay_dealt_sets(seat)
            if not self.hands[seat].cards:
                self.tell(SatOut, seat)
        if sum(self.scores) * self.book == len(DECK):
            self._end(Phrase("Every set has been made."))

    def _end(self, headline: Phrase) -> None:
        self.report(headline, [tally(seat, sets.sets_of(self.book)) for seat, sets in enumerate(self.sets)])
        self.finish(self.seats_with(max(self.scores)))
