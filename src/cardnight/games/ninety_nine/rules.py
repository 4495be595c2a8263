"""99: add a card to the running total without passing 99, and remember to draw."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import ACE, DECK, RANK_NAMES, TEN, Card
from cardnight.engine.errors import listing
from cardnight.engine.notation.grammar import CARD, Choice
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import Words, show, who
from cardnight.games.ninety_nine.counting import (
    HIGH_ACE,
    KING_IS_99,
    LIMIT,
    LOW_ACE,
    NINE_IS_99,
    REVERSE,
    SKIP,
)

_ACE_VALUE: Final = Choice("value", {LOW_ACE: "1", HIGH_ACE: "11"}, {"one": LOW_ACE, "eleven": HIGH_ACE})
_TEN_VALUE: Final = Choice("value", {-10: "-10", 10: "10"}, {"minus": -10, "down": -10, "plus": 10, "up": 10})

# A play reveals: it may show that the next seat is stuck.
PLAY: Final = Verb("play", CARD, does="play a card", reveals=True)
PLAY_ACE: Final = Verb("play", CARD, _ACE_VALUE, does="play an ace as 1 or 11", reveals=True)
PLAY_TEN: Final = Verb("play", CARD, _TEN_VALUE, does="play a ten as 10 or -10", reveals=True)
DRAW: Final = Verb("draw", does="replace the card that you just played", reveals=True, aside=True)

CARDS_DEALT: Final = 3
NO_SEAT: Final = -1

_TWO_DECKS: Final = DECK * 2


class NinetyNine(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, PLAY_ACE, DRAW)
    PUBLIC: ClassVar[tuple[str, ...]] = ("total", "is_clockwise", "drawer", "lives", "out")
    #: The ranks that have two values, each with the verb that names one.
    CHOICES: ClassVar[dict[int, Verb]] = {ACE: PLAY_ACE}

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, _TWO_DECKS)
        self.eliminates = setup.flag("eliminate")
        self.auto_draw = setup.flag("auto_draw")
        self.counting = NINE_IS_99 if setup.flag("nine_is_99") else KING_IS_99
        self.hands = self.a_hand_each()
        self.pile = self.face_up("pile")
        self.total = 0
        self.is_clockwise = True
        #: The seat that played last, for as long as it may draw.
        self.drawer = NO_SEAT
        self.lives = [setup.number("lives")] * setup.players
        self.out: list[int] = []

    def start(self) -> None:
        self.total = 0
        self.is_clockwise = True
        self.gather_and_shuffle()
        self.seat = self.next_after(self.dealer)
        seats = [seat for seat in self.round_from(self.seat) if seat not in self.out]
        self.deal_round([self.hands[seat] for seat in seats], CARDS_DEALT)
        played = 0 if self.result is None else self.result.number
        self.say("Round {0} is dealt, and {who} start[s].", self.seat, played + 1)

    def next_after(self, seat: int) -> int:
        while True:
            seat = (seat + (1 if self.is_clockwise else -1)) % self.players
            if seat not in self.out:
                return seat

    def threes_skip(self) -> bool:
        return self.setup.flag("threes_skip") and self.players - len(self.out) > 2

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
        left = self.counting.playable_on(self.total)
        for card in self.hands[seat].cards:
            if card.bit & left:
                left &= ~card.bit
                if card.rank in self.CHOICES:
                    moves += [move for move in self.plays(card) if self.total + move.number <= LIMIT]
                else:
                    moves.append(PLAY(card))
        return moves

    def plays(self, card: Card) -> list[Move]:
        """The ways to play a card, whether or not they fit, the lower value first."""
        verb = self.CHOICES.get(card.rank)
        return [PLAY(card)] if verb is None else [verb(card, value) for value in verb.parts[-1].values]

    def total_after(self, move: Move) -> int:
        return self.counting.total_after(self.total, move.card.rank, move.number)

    def refusal(self, seat: int, move: Move) -> Words | None:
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
        plays = self.plays(move.card)
        if move.numbers and len(plays) == 1:
            return f"Only an ace{' or a ten' * (TEN in self.CHOICES)} has a choice of values."
        total = self.total_after(move if move in plays else plays[0])
        if total > LIMIT:
            return f"{show(move.card)} would make {total}, and the total may not pass {LIMIT}."
        if move in plays:
            return None
        return f"Say whether the {RANK_NAMES[move.card.rank]} is {listing([play.number for play in plays])}."

    def apply(self, seat: int, move: Move) -> None:
        self.drawer = NO_SEAT
        if move.form is DRAW:
            self.draw_or_reshuffle(self.hands[seat], self.pile)
            return
        self.hands[seat].move(move.card, self.pile)
        self.total = self.total_after(move)
        if move.card.rank == REVERSE:
            self.is_clockwise = not self.is_clockwise
            self.say("{who} play[s] {0} and turn[s] play round: still {1}.", seat, move.card, self.total)
        else:
            self.say("{who} play[s] {0}: {1}.", seat, move.card, self.total)
        if self.auto_draw:
            self.draw_or_reshuffle(self.hands[seat], self.pile)
        self.seat = self.next_after(seat)
        if move.card.rank == SKIP and self.threes_skip():
            self.say("{who} miss[es] a turn.", self.seat)
            self.seat = self.next_after(self.seat)
        if self._is_stuck():
            self._end_round(seat)
        elif not self.auto_draw:
            self.drawer = seat

    def _is_stuck(self) -> bool:
        return not self.hands[self.seat].count_of(self.counting.playable_on(self.total))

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
        self.lives[self.seat] -= 1
        survives = self.lives[self.seat] > 0
        fate = ", and lose[s] a life" if survives else ", and [are|is] out" if self.eliminates else ""
        self.report(f"{who(self.seat)} cannot play on {self.total}{fate}.", tallies)
        if self.eliminates and not survives:
            self.out.append(self.seat)
        if survives or (self.eliminates and len(self.out) < self.players - 1):
            self.pass_deal()
            self.start()
        else:
            self.finish([last_player])

    def misfit(self, hand: Zone) -> int:
        """The round would be over if the seat on turn could not play."""
        return int(hand is self.hands[self.seat] and not self.is_over and self._is_stuck())


class TwoWayTens(NinetyNine):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, PLAY_ACE, PLAY_TEN, DRAW)
    CHOICES: ClassVar[dict[int, Verb]] = {ACE: PLAY_ACE, TEN: PLAY_TEN}


def rules_for(setup: Setup) -> NinetyNine:
    return TwoWayTens(setup) if setup.flag("two_way_tens") else NinetyNine(setup)
