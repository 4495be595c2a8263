"""Crazy Eights: match the suit or the rank; an eight goes on anything and names a suit."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import (
    ACE,
    DECK,
    QUEEN,
    RANK_NAMES,
    SUIT_NAMES,
    SUITS,
    CardSet,
    of_rank,
    of_suit,
)
from cardnight.engine.notation.grammar import CARD, SUIT
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line, Tally, total
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Words, counted, show, who
from cardnight.games.crazy_eights.scoring import left_over

PLAY: Final = Verb("play", CARD, does="play a card")
PLAY_EIGHT: Final = Verb("play", CARD, SUIT, does="play an eight and name a suit")
DRAW: Final = Verb("draw", does="draw from the stock", reveals=True)
PASS: Final = Verb("pass", does="end your turn when you can neither play nor draw")

TWO: Final = 2
EIGHT: Final = 8
#: The ranks that can do something when played, and the house rule that lets each.
ACTIONS: Final = {TWO: "twos_draw", QUEEN: "queens_skip", ACE: "aces_reverse"}

_FEWEST_DEALT_TO_TWO: Final = 7
_EIGHTS: Final = of_rank(EIGHT)
_DRAW: Final = DRAW()
_WAYS_TO_PLAY: Final = [
    [PLAY_EIGHT(card, suit) for suit in SUITS] if card.rank == EIGHT else [PLAY(card)] for card in DECK
]


class CrazyEights(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, PLAY_EIGHT, DRAW, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = ("suit", "drawn", "owed", "is_clockwise")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        self.draw_limit = setup.number("draw_limit")
        self.free_draw = setup.flag("free_draw")
        self.draw_one = setup.flag("draw_one")
        self.action_cards: CardSet = 0
        for rank, option in ACTIONS.items():
            if setup.flag(option):
                self.action_cards |= of_rank(rank)
        self.hands = self.a_hand_each()
        self.discards = self.face_up("discards")
        self.suit = 0
        self.drawn = 0
        #: The cards that a run of twos has left for the seat on turn to draw.
        self.owed = 0
        self.is_clockwise = True

    def start(self) -> None:
        if self.draw_one and self.draw_limit:
            raise ValueError(
                f"A turn cannot both end after one draw and allow {self.draw_limit}: choose one."
            )
        self.drawn = self.owed = 0
        self.is_clockwise = True
        self.gather_and_shuffle()
        cards = self.setup.number("cards")
        self.deal_hands(self.hands, max(cards, _FEWEST_DEALT_TO_TWO) if self.players == 2 else cards)
        self.say("{who} deal[s], and turn[s] up {0}.", self.dealer, self.stock.move_top(self.discards))
        while self.discards.top.rank == EIGHT and self.setup.flag("bury_eight"):
            self.discards.move_top_under(self.stock)
            self.say("It goes under the stock, and {0} is turned up.", 0, self.stock.move_top(self.discards))
        self.suit = self.discards.top.suit

    def playable(self) -> CardSet:
        if self.owed:
            return of_rank(TWO)
        return of_suit(self.suit) | of_rank(self.discards.top.rank) | _EIGHTS

    def may_draw(self) -> bool:
        return not 0 < self.draw_limit <= self.drawn and self.can_draw(self.discards)

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        moves: list[Move] = []
        hand, playable = self.hands[seat], self.playable()
        if hand.bits & playable:
            for card in hand.cards:
                if card.bit & playable:
                    for move in _WAYS_TO_PLAY[card.index]:
                        moves.append(move)
        if (self.free_draw or not moves) and self.may_draw():
            moves.append(_DRAW)
        return moves or [PASS()]

    def refusal(self, seat: int, move: Move) -> Words | None:
        if seat != self.seat:
            return self.not_your_turn()
        if move.cards:
            hand = self.hands[seat]
            return self._play_refusal(move) if hand.holds(move.card) else self.not_in_hand(hand, move.cards)
        can_play = self.hands[seat].bits & self.playable() != 0
        if can_play and not self.free_draw:
            return "You have a card that plays, so you must play."
        if move.form is DRAW:
            return self._draw_refusal("play" if can_play else "pass")
        if can_play:
            return "You may not pass while you have a card that plays."
        return "You must draw before you may pass." if self.may_draw() else None

    def _draw_refusal(self, instead: str) -> str | None:
        if not self.can_draw(self.discards):
            return f"There is nothing left to draw, so {instead}."
        return None if self.may_draw() else f"You have drawn your {self.draw_limit} cards, so {instead}."

    def _play_refusal(self, move: Move) -> str | None:
        if not move.card.bit & self.playable():
            if self.owed:
                return f"Only another two can save you from drawing {self.owed} cards."
            return f"{show(move.card)} does not match: play {self.wanted()}."
        if move.card.rank == EIGHT:
            return None if move.numbers else "An eight must name a suit."
        return "Only an eight names a suit." if move.numbers else None

    def wanted(self) -> str:
        if self.owed:
            return "another two"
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
        if move.form is PASS or not self.free_draw:
            self.hands[seat].is_known_to_lack(self.playable())
        if move.form is PASS:
            self.say("{who} pass[es].", seat)
            self.owed = 0
            self._end_turn()
        elif self.owed:
            self._draw_what_is_owed(seat)
        else:
            self.draw_or_reshuffle(self.hands[seat], self.discards)
            self.drawn += 1
            self.say("{who} draw[s] a card.", seat)
            if self.draw_one:
                self._end_turn()

    def _draw_what_is_owed(self, seat: int) -> None:
        while self.drawn < self.owed and self.can_draw(self.discards):
            self.draw_or_reshuffle(self.hands[seat], self.discards)
            self.drawn += 1
        self.say("{who} [have|has] to draw {0}.", seat, counted(self.drawn, "card"))
        self.owed = 0
        self._end_turn()

    def _play(self, seat: int, move: Move) -> None:
        hand, card = self.hands[seat], move.card
        hand.move(card, self.discards)
        self.suit = move.number if move.numbers else card.suit
        if move.numbers and hand.cards:
            self.say("{who} play[s] {0} and name[s] {1}.", seat, card, SUIT_NAMES[self.suit])
        else:
            self.say("{who} play[s] {0}.", seat, card)
        if not hand.cards:
            self._go_out(seat)
            return
        if card.bit & self.action_cards:
            self._act(card.rank)
        self._end_turn()

    def _act(self, rank: int) -> None:
        if rank == TWO:
            self.owed += 2
        elif rank == QUEEN:
            self._end_turn()
            self.say("{who} miss[es] a turn.", self.seat)
        elif self.players > 2:
            self.is_clockwise = not self.is_clockwise
            self.say("Play turns the other way.")

    def _end_turn(self) -> None:
        self.drawn = 0
        self.seat = self.left_of(self.seat) if self.is_clockwise else (self.seat - 1) % self.players

    def _go_out(self, seat: int) -> None:
        others, target = self.round_from(seat)[1:], self.setup.number("target")
        for other in others:
            self.hands[other].reveal()
        tallies = self._score(seat, others) if target else self._cards_shown(seat, others)
        self.report(f"{who(seat)} [are|is] out of cards.", tallies)
        if self.scores[seat] >= target:
            self.finish([seat])
        else:
            self.pass_deal()
            self.start()

    def _score(self, seat: int, others: list[int]) -> list[Tally]:
        lines = [left_over(other, self.hands[other].cards) for other in others]
        self.scores[seat] += total(lines)
        return [Tally((seat,), lines)]

    def _cards_shown(self, seat: int, others: list[int]) -> list[Tally]:
        held = [
            Tally((other,), [Line("Still holding", None, tuple(self.hands[other].cards))]) for other in others
        ]
        return [Tally((seat,), [Line("Last card", None, (self.discards.top,))]), *held]
