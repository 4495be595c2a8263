"""Crazy Eights: match the suit or the rank; an eight goes on anything and names a suit."""

from typing import ClassVar, Final

from cardnight.engine.cards import DECK, RANK_NAMES, SUIT_NAMES, SUITS, CardSet, of_rank, of_suit
from cardnight.engine.grammar import CARD, SUIT
from cardnight.engine.moves import Move, Verb
from cardnight.engine.phrases import show, who
from cardnight.engine.results import Line, Tally
from cardnight.engine.rules import Rules
from cardnight.engine.setup import Setup

PLAY: Final = Verb("play", CARD, does="play a card")
PLAY_EIGHT: Final = Verb("play", CARD, SUIT, does="play an eight and name a suit")
DRAW: Final = Verb("draw", does="draw a card when none will play", reveals=True)
PASS: Final = Verb("pass", does="end your turn when you can neither play nor draw")

EIGHT: Final = 8
CARDS_DEALT: Final = 8


class CrazyEights(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, PLAY_EIGHT, DRAW, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = ("suit", "drawn")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        self.draw_limit = setup.number("draw_limit")
        self.hands = self.a_hand_each()
        self.discards = self.face_up("discards")
        self.suit = 0
        self.drawn = 0

    def start(self) -> None:
        self.gather_and_shuffle()
        self.deal_hands(self.hands, CARDS_DEALT)
        starter = self.stock.move_top(self.discards)
        self.suit = starter.suit
        self.say("{who} deal[s], and turn[s] up {0}.", self.dealer, starter)

    def playable(self) -> CardSet:
        return of_suit(self.suit) | of_rank(self.discards.top.rank) | of_rank(EIGHT)

    def may_draw(self) -> bool:
        return not 0 < self.draw_limit <= self.drawn and self.can_draw(self.discards)

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        moves: list[Move] = []
        for card in self.hands[seat].those_of(self.playable()):
            if card.rank == EIGHT:
                moves += [PLAY_EIGHT(card, suit) for suit in SUITS]
            else:
                moves.append(PLAY(card))
        return moves or [DRAW() if self.may_draw() else PASS()]

    def refusal(self, seat: int, move: Move) -> str | None:
        if seat != self.seat:
            return self.not_your_turn()
        if move.cards:
            return self.not_in_hand(self.hands[seat], move.cards) or self._play_refusal(move)
        if self.hands[seat].count_of(self.playable()):
            return "You have a card that plays, so you must play."
        if move.form is PASS:
            return "You must draw before you may pass." if self.may_draw() else None
        if not self.can_draw(self.discards):
            return "There is nothing left to draw, so pass."
        return None if self.may_draw() else f"You have drawn your {self.draw_limit} cards, so pass."

    def _play_refusal(self, move: Move) -> str | None:
        if not move.card.bit & self.playable():
            return f"{show(move.card)} does not match: play {self.wanted()}."
        if move.card.rank == EIGHT:
            return None if move.numbers else "An eight must name a suit."
        return "Only an eight names a suit." if move.numbers else None

    def wanted(self) -> str:
        suit, rank = SUIT_NAMES[self.suit][:-1], RANK_NAMES[self.discards.top.rank]
        if self.discards.top.rank == EIGHT:
            return f"a {suit} or an eight"
        return f"a {suit}, {'an' if rank == 'ace' else 'a'} {rank} or an eight"

    def distinct(self, seat: int, moves: list[Move]) -> list[Move]:
        """The suit that a winning eight names makes no difference, so it keeps its own."""
        if len(self.hands[seat]) > 1:
            return moves
        return [move for move in moves if move.number == move.card.suit][:1] or moves[:1]

    def apply(self, seat: int, move: Move) -> None:
        if move.cards:
            self._play(seat, move)
            return
        self.hands[seat].is_known_to_lack(self.playable())
        if move.form is DRAW:
            self.draw_or_reshuffle(self.hands[seat], self.discards)
            self.drawn += 1
            self.say("{who} draw[s] a card.", seat)
        else:
            self.say("{who} pass[es].", seat)
            self._end_turn()

    def _play(self, seat: int, move: Move) -> None:
        hand = self.hands[seat]
        hand.move(move.card, self.discards)
        self.suit = move.number if move.numbers else move.card.suit
        if move.numbers and hand.cards:
            self.say("{who} play[s] {0} and name[s] {1}.", seat, move.card, SUIT_NAMES[self.suit])
        else:
            self.say("{who} play[s] {0}.", seat, move.card)
        if hand.cards:
            self._end_turn()
        else:
            self._win(seat)

    def _end_turn(self) -> None:
        self.drawn = 0
        self.pass_turn()

    def _win(self, seat: int) -> None:
        tallies = [Tally((seat,), [Line("Last card", None, (self.discards.top,))])]
        for other in self.round_from(seat)[1:]:
            self.hands[other].reveal()
            tallies.append(Tally((other,), [Line("Still holding", None, tuple(self.hands[other].cards))]))
        self.report(f"{who(seat)} [are|is] out of cards.", tallies)
        self.finish([seat])
