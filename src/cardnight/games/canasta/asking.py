"""The house rule of "Partner, may I go out?". The answer leaves the seat only one way to finish its turn."""

from collections.abc import Sequence
from typing import ClassVar, Final, final

from cardnight.engine.cards.cards import Card
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import Phrase
from cardnight.games.canasta.concealed import ConcealedHands
from cardnight.games.canasta.events import AskedToGoOut, SaidNo, SaidYes
from cardnight.games.canasta.melds import CARDS_TO_KEEP
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.sides import NO_PARTNER
from cardnight.games.canasta.verbs import ASK, DISCARD, DRAW, MELD, NO, PASS, PICKUP, YES

#: How the question stands in this turn. It is `TIMELY` from the arrival of the seat's new cards until its
#: next meld.
NOT_ASKED: Final = 0
TIMELY: Final = 1
ASKED: Final = 2
TOLD_YES: Final = 3
TOLD_NO: Final = 4


@final
class AskingPartner(ConcealedHands):
    VERBS: ClassVar[tuple[Verb, ...]] = (DRAW, PICKUP, DISCARD, MELD, PASS, ASK, YES, NO)
    PUBLIC: ClassVar[tuple[str, ...]] = (*ConcealedHands.PUBLIC, "question")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.question = NOT_ASKED

    # Asking and answering

    def turn(self) -> tuple[int, ...]:
        return (self.partner(self.seat),) if self.question == ASKED else super().turn()

    def moves(self, seat: int) -> list[Move]:
        if self.question == ASKED:
            return [YES(), NO()] if seat == self.partner(self.seat) else []
        return super().moves(seat) if self.asking_refusal(seat) else [*super().moves(seat), ASK()]

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        is_answer, partner = move.form in (YES, NO), self.partner(self.seat)
        if self.question == ASKED and seat != partner:
            return Phrase("Wait for {whose} answer.", seat=partner)
        if self.question == ASKED:
            return None if is_answer else Phrase("Answer yes or no: may {who} go out?", seat=self.seat)
        if is_answer:
            return Phrase("Nobody is asking to go out.")
        return self.asking_refusal(seat) if move.form is ASK else super().refusal(seat, move)

    def asking_refusal(self, seat: int) -> Phrase | None:
        if seat != self.seat:
            return self.not_your_turn()
        if self.partner(seat) == NO_PARTNER:
            return Phrase("You have no partner to ask.")
        if self.question in (TOLD_YES, TOLD_NO):
            return Phrase("You have had your answer for this turn.")
        if self.question != TIMELY:
            return Phrase("You may ask only just after drawing or getting the pile, before you meld again.")
        if len(self.hands[seat].cards) < CARDS_TO_KEEP:
            return Phrase("With one card left you have to go out, so there is nothing to ask.")
        if not self.can_go_out(self.lookahead(seat)):
            return Phrase("You may ask only when you are able to go out.")
        return None

    def apply(self, seat: int, move: Move) -> None:
        if move.form is ASK:
            self.question = ASKED
            self.announce(AskedToGoOut(seat, self.partner(seat)))
        elif move.form in (YES, NO):
            self.question = TOLD_YES if move.form is YES else TOLD_NO
            self.announce(SaidYes(seat) if move.form is YES else SaidNo(seat))
        else:
            awaited_cards = not self.has_drawn or self.is_owed_pile
            super().apply(seat, move)
            if awaited_cards and self.has_drawn and not self.is_owed_pile:
                self.question = TIMELY
            elif self.question == TIMELY or not self.has_drawn:
                self.question = NOT_ASKED

    # Obeying

    def must_go_out(self, seat: int) -> bool:
        return self.question == TOLD_YES or super().must_go_out(seat)

    def may_discard(self, seat: int) -> bool:
        return not self._would_stay_after_yes(seat) and super().may_discard(seat)

    def discard_refusal(self, seat: int) -> Phrase | None:
        if self._would_stay_after_yes(seat):
            return Phrase("Your partner said yes, so you must go out: meld until at most one card is left.")
        return super().discard_refusal(seat)

    def _would_stay_after_yes(self, seat: int) -> bool:
        return self.question == TOLD_YES and len(self.hands[seat].cards) >= CARDS_TO_KEEP

    def black_threes_refusal(self, seat: int, cards: Sequence[Card]) -> Phrase | None:
        if self.question == TOLD_NO:
            return Phrase("Black threes are melded only as you go out, and your partner said no.")
        return super().black_threes_refusal(seat, cards)

    def dead_end(self, seat: int, rank: int, cards: Sequence[Card]) -> Phrase | None:
        if self.question == TOLD_YES and not self.can_go_out(self.after_meld(seat, rank, cards)):
            return Phrase("Your partner said yes, and after that meld you could not go out.")
        if self.question == TOLD_NO and not (after := self.after_meld(seat, rank, cards)).can_stay():
            said_no = Phrase("Your partner said no, so you must keep a card to discard and one more.")
            return self.short_of_opening(seat, after) or said_no
        return super().dead_end(seat, rank, cards)

    def misfit(self, hand: Zone) -> int:
        """A seat that asks can go out, and can also stay in."""
        if self.is_over or hand is not self.hands[self.seat] or self.question in (NOT_ASKED, TIMELY):
            return super().misfit(hand)
        now = self.lookahead(self.seat)
        if self.question == TOLD_NO:
            return now.distance_from_staying() if self.melds(self.seat) else 0
        return self.distance_from_going_out(now)


def question_at(table: Canasta) -> int:
    return table.question if isinstance(table, AskingPartner) else NOT_ASKED


def may_ask(table: Canasta, seat: int) -> bool:
    return isinstance(table, AskingPartner) and not table.asking_refusal(seat)


def rules_for(setup: Setup) -> Canasta:
    if setup.flag("ask_partner"):
        return AskingPartner(setup)
    return ConcealedHands(setup) if setup.flag("concealed") else Canasta(setup)
