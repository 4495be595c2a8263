"""Crazy Eights: match the suit or the rank; an eight goes on anything and names a suit."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import (
    JOKER,
    SUITS,
    Card,
    CardSet,
    of_rank,
    of_suit,
)
from cardnight.engine.journal.events import DealtAndTurnedUp, Drew, MissedTurn, Passed, Played
from cardnight.engine.notation.grammar import CARD, SUIT
from cardnight.engine.notation.moves import Move, MovesByCard, Verb
from cardnight.engine.rules.results import Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.games.crazy_eights.actions import AGAIN, REVERSE, SKIP, Action, Actions
from cardnight.games.crazy_eights.drawing import Drawing, check_drawing
from cardnight.games.crazy_eights.events import Buried, DrewWhatWasOwed, PlayedWild, PlaysAgain, Reversed
from cardnight.games.crazy_eights.scoring import last_card, left_over, still_held

PLAY: Final = Verb("play", CARD, does="play a card")
PLAY_WILD: Final = Verb("play", CARD, SUIT, does="play an eight, or another wild card, and name a suit")
DRAW: Final = Verb("draw", does="draw from the stock", reveals=True)
PASS: Final = Verb("pass", does="end your turn when you can neither play nor draw")


def ways_to_play(setup: Setup) -> MovesByCard:
    wild = setup.piece(Actions).wild
    return MovesByCard(
        lambda card: [PLAY_WILD(card, suit) for suit in SUITS] if card.is_among(wild) else [PLAY(card)]
    )


class CrazyEights(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, PLAY_WILD, DRAW, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = ("suit", "drawn", "owed", "is_clockwise")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, setup.piece(Actions).deck)
        self.actions = setup.piece(Actions)
        self.drawing = setup.piece(Drawing)
        self.wild = self.actions.wild
        self.ways_to_play = setup.piece(ways_to_play)
        self.hands = self.a_hand_each()
        self.discards = self.face_up("discards")
        self.suit = 0
        #: How many cards the seat on turn has drawn, and how many the cards just played have left it to draw.
        self.drawn = self.owed = 0
        self.is_clockwise = True

    def start(self) -> None:
        check_drawing(self.setup)
        self.actions.check_hands_can_end()
        self.drawn, self.owed, self.is_clockwise = 0, 0, True
        self.gather_and_shuffle()
        cards = self.setup.number("cards")
        self.deal_hands(self.hands, 7 if cards == 5 and self.players == 2 else cards)
        self.tell(DealtAndTurnedUp, self.dealer, (self.stock.move_top(self.discards),))
        while self._is_buried(self.discards.top):
            buried = self.discards.move_top_under(self.stock)
            self.tell(Buried, buried, self.stock.move_top(self.discards))
        self.suit = self.discards.top.suit

    def _is_buried(self, turned_up: Card) -> bool:
        if turned_up is JOKER:
            return True
        return (
            self.setup.flag("bury_eight")
            and turned_up.is_among(self.wild)
            and self.stock.holds_any(~self.wild)
        )

    def playable(self) -> CardSet:
        same_rank = of_rank(self.discards.top.rank)
        return same_rank if self.owed else of_suit(self.suit) | same_rank | self.wild

    def wanted(self) -> Phrase:
        """The playable cards, in words."""
        top = self.discards.top
        if self.owed:
            return Phrase("another {rank:rank}", rank=top.rank)
        kinds = [Phrase("a {suit:suit}", suit=self.suit)]
        if not top.is_among(self.wild):
            kinds.append(Phrase("{rank:a_rank}", rank=top.rank))
        return Phrase("{kinds:or}", kinds=[*kinds, self.actions.a_wild()] if self.wild else kinds)

    def may_draw(self) -> bool:
        return self.drawing.allows_more_than(self.drawn) and self.can_draw(self.discards)

    def is_call_due(self, seat: int) -> bool:
        """Whether the seat should call "Last card" before it plays."""
        return False

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        moves = self.ways_to_play.of(self.hands[seat].bits & self.playable())
        if (self.drawing.is_free or not moves) and self.may_draw():
            moves.append(DRAW())
        return moves or [PASS()]

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if seat != self.seat:
            return self.not_your_turn()
        if move.cards:
            return self.not_in_hand(self.hands[seat], move.cards) or self._play_refusal(move)
        can_play = self.hands[seat].holds_any(self.playable())
        if can_play and not self.drawing.is_free:
            return Phrase("You have a card that plays, so you must play.")
        if move.form is DRAW:
            return None if self.may_draw() else self._why_no_draw(can_play)
        if can_play:
            return Phrase("You may not pass while you have a card that plays.")
        return Phrase("You must draw before you may pass.") if self.may_draw() else None

    def _play_refusal(self, move: Move) -> Phrase | None:
        card, is_wild = move.card, move.card.is_among(self.wild)
        if not card.is_among(self.playable()):
            if self.owed:
                only = template("Only {wanted} can save you from drawing {n:# card|# cards}.")
                return Phrase(only, wanted=self.wanted(), n=self.owed)
            return Phrase("{card} does not match: play {wanted}.", card=card, wanted=self.wanted())
        if is_wild and not move.numbers:
            return Phrase("{rank:a_rank} must name a suit.", rank=card.rank)
        if move.numbers and not is_wild:
            return Phrase("Only {wild} names a suit.", wild=self.actions.a_wild())
        return None

    def _why_no_draw(self, can_play: bool) -> Phrase:
        if self.can_draw(self.discards):
            if can_play:
                return Phrase("You have drawn your {n:# card|# cards}, so play.", n=self.drawing.limit)
            return Phrase("You have drawn your {n:# card|# cards}, so pass.", n=self.drawing.limit)
        if can_play:
            return Phrase("There is nothing left to draw, so play.")
        return Phrase("There is nothing left to draw, so pass.")

    def distinct(self, seat: int, moves: list[Move]) -> list[Move]:
        """The suit that a winning card names makes no difference, so it keeps its own."""
        if len(self.hands[seat]) > 1:
            return moves
        return [move for move in moves if move.number == move.card.suit][:1] or moves[:1]

    def apply(self, seat: int, move: Move) -> None:
        if move.form is PASS or (move.form is DRAW and not self.drawing.is_free):
            self.hands[seat].is_known_to_lack(self.playable())
        if move.form is DRAW:
            self._draw(seat)
        elif move.form is PASS:
            self.tell(Passed, seat)
            self.owed = 0
            self._end_turn()
        else:
            self._play(seat, move)

    def draw_up_to(self, seat: int, count: int) -> int:
        """How many cards there were to draw."""
        drawn = 0
        while drawn < count and self.can_draw(self.discards):
            self.draw_or_reshuffle(self.hands[seat], self.discards)
            drawn += 1
        return drawn

    def _draw(self, seat: int) -> None:
        self.drawn += self.draw_up_to(seat, self.owed or 1)
        if self.owed:
            self.tell(DrewWhatWasOwed, seat, self.drawn)
        else:
            self.tell(Drew, seat)
        if self.owed or self.drawing.ends_turn:
            self.owed = 0
            self._end_turn()

    def _play(self, seat: int, move: Move) -> None:
        hand, card = self.hands[seat], move.card
        hand.move(card, self.discards)
        self.suit = move.number if move.numbers else card.suit
        if move.numbers and hand.cards:
            self.tell(PlayedWild, seat, card, self.suit)
        else:
            self.tell(Played, seat, card)
        if hand.cards:
            self._carry_out(self.actions.of(card))
        else:
            self._go_out(seat)

    def _carry_out(self, action: Action) -> None:
        self.owed += action.draws
        if action is AGAIN:
            self.drawn = 0
            self.tell(PlaysAgain, self.seat)
            return
        if action is SKIP:
            self._end_turn()
            self.tell(MissedTurn, self.seat)
        elif action is REVERSE and self.players > 2:
            self.is_clockwise = not self.is_clockwise
            self.tell(Reversed, self.is_clockwise)
        self._end_turn()

    def _end_turn(self) -> None:
        self.drawn = 0
        self.seat = self.next_in_play(self.seat, self.is_clockwise)

    def _go_out(self, seat: int) -> None:
        losers, target = self.round_from(seat)[1:], self.setup.number("target")
        for loser in losers:
            self.hands[loser].reveal()
        if target:
            tallies = [
                Tally((seat,), [left_over(loser, self.hands[loser].cards, self.wild) for loser in losers])
            ]
        else:
            held = [still_held(loser, self.hands[loser].cards) for loser in losers]
            tallies = [last_card(seat, self.discards.top), *held]
        self.score_hand(Phrase("{who} [are|is] out of cards.", seat=seat), tallies)
        self.finish_or_deal_again([seat] if self.scores[seat] >= target else [])
