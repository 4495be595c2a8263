"""99: add a card to the running total without passing 99, and remember to draw."""

from typing import ClassVar, Final

from cardnight.engine.cards import ACE, DECK
from cardnight.engine.grammar import CARD, Choice
from cardnight.engine.moves import Move, Verb
from cardnight.engine.phrases import show, who
from cardnight.engine.results import Line, Tally
from cardnight.engine.rules import Rules
from cardnight.engine.setup import Setup
from cardnight.engine.zones import Zone
from cardnight.games.ninety_nine.counting import HIGH_ACE, LIMIT, LOW_ACE, REVERSE, playable_on, total_after

_ACE_VALUE: Final = Choice("value", {LOW_ACE: "1", HIGH_ACE: "11"}, {"one": LOW_ACE, "eleven": HIGH_ACE})

# A play reveals: it may show that the next seat is stuck.
PLAY: Final = Verb("play", CARD, does="play a card", reveals=True)
PLAY_ACE: Final = Verb("play", CARD, _ACE_VALUE, does="play an ace as 1 or 11", reveals=True)
DRAW: Final = Verb("draw", does="replace the card that you just played", reveals=True, aside=True)

CARDS_DEALT: Final = 3
NO_SEAT: Final = -1

_TWO_DECKS: Final = DECK * 2


class NinetyNine(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, PLAY_ACE, DRAW)
    PUBLIC: ClassVar[tuple[str, ...]] = ("total", "is_clockwise", "drawer", "out")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, _TWO_DECKS)
        self.eliminates = setup.flag("eliminate")
        self.auto_draw = setup.flag("auto_draw")
        self.hands = self.a_hand_each()
        self.pile = self.face_up("pile")
        self.total = 0
        self.is_clockwise = True
        #: The seat that played last, for as long as it may draw.
        self.drawer = NO_SEAT
        self.out: list[int] = []

    def start(self) -> None:
        self.total = 0
        self.is_clockwise = True
        self.gather_and_shuffle()
        self.seat = self.next_after(self.dealer)
        seats = [seat for seat in self.round_from(self.seat) if seat not in self.out]
        self.deal_round([self.hands[seat] for seat in seats], CARDS_DEALT)
        self.say("Round {0} is dealt, and {who} start[s].", self.seat, len(self.out) + 1)

    def next_after(self, seat: int) -> int:
        while True:
            seat = (seat + (1 if self.is_clockwise else -1)) % self.players
            if seat not in self.out:
                return seat

    def is_out(self, seat: int) -> bool:
        return seat in self.out

    def chances(self) -> tuple[int, ...]:
        return () if self.drawer == NO_SEAT else (self.drawer,)

    def invites_pause(self) -> bool:
        return self.drawer != NO_SEAT

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return [DRAW()] if seat == self.drawer else []
        moves: list[Move] = []
        left = playable_on(self.total)
        for card in self.hands[seat].cards:
            if card.bit & left:
                left &= ~card.bit
                moves.append(PLAY_ACE(card, LOW_ACE) if card.rank == ACE else PLAY(card))
                if card.rank == ACE and self.total + HIGH_ACE <= LIMIT:
                    moves.append(PLAY_ACE(card, HIGH_ACE))
        return moves

    def refusal(self, seat: int, move: Move) -> str | None:
        if seat in self.out:
            return "You are out of this game."
        if move.form is DRAW:
            if self.auto_draw:
                return "Your card is drawn for you as you play."
            return None if seat == self.drawer else "You may draw once after you play, before the next card."
        if seat != self.seat:
            return self.not_your_turn()
        return self.not_in_hand(self.hands[seat], move.cards) or self._play_refusal(move)

    def _play_refusal(self, move: Move) -> str | None:
        if move.numbers and move.card.rank != ACE:
            return "Only an ace has a choice of values."
        total = total_after(self.total, move.card.rank, move.number or LOW_ACE)
        if total > LIMIT:
            return f"{show(move.card)} would make {total}, and the total may not pass {LIMIT}."
        return "Say whether the ace is 1 or 11." if move.card.rank == ACE and not move.numbers else None

    def apply(self, seat: int, move: Move) -> None:
        self.drawer = NO_SEAT
        if move.form is DRAW:
            self.draw_or_reshuffle(self.hands[seat], self.pile)
            return
        self.hands[seat].move(move.card, self.pile)
        self.total = total_after(self.total, move.card.rank, move.number)
        if move.card.rank == REVERSE:
            self.is_clockwise = not self.is_clockwise
            self.say("{who} play[s] {0} and turn[s] play round: still {1}.", seat, move.card, self.total)
        else:
            self.say("{who} play[s] {0}: {1}.", seat, move.card, self.total)
        if self.auto_draw:
            self.draw_or_reshuffle(self.hands[seat], self.pile)
        self.seat = self.next_after(seat)
        if self._is_stuck():
            self._end_round(seat)
        elif not self.auto_draw:
            self.drawer = seat

    def _is_stuck(self) -> bool:
        return not self.hands[self.seat].count_of(playable_on(self.total))

    def _end_round(self, last_player: int) -> None:
        stuck = self.hands[self.seat]
        stuck.reveal()
        tallies = [
            Tally((last_player,), [Line(f"Left the total at {self.total}", None, (self.pile.top,))]),
            Tally(
                (self.seat,),
                [Line("Stuck with" if stuck.cards else "No cards left", None, tuple(stuck.cards))],
            ),
        ]
        fate = ", and [are|is] out" if self.eliminates else ""
        self.report(f"{who(self.seat)} cannot play on {self.total}{fate}.", tallies)
        if self.eliminates:
            self.out.append(self.seat)
        if self.eliminates and len(self.out) < self.players - 1:
            self.pass_deal()
            self.start()
        else:
            self.finish([last_player])

    def misfit(self, hand: Zone) -> int:
        """The round would be over if the seat on turn could not play."""
        return int(hand is self.hands[self.seat] and not self.is_over and self._is_stuck())
