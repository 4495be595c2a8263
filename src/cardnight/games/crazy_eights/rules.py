"""Crazy Eights: match the suit or the rank; an eight goes on anything and names a suit."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import ACE, DECK, QUEEN, SUITS, Card, CardSet, of_rank, of_suit
from cardnight.engine.journal.events import DealtAndTurnedUp, Drew, MissedTurn, Passed, Played
from cardnight.engine.notation.grammar import CARD, SUIT
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase
from cardnight.games.crazy_eights import events
from cardnight.games.crazy_eights.scoring import last_card, left_over, still_held

PLAY: Final = Verb("play", CARD, does="play a card")
PLAY_EIGHT: Final = Verb("play", CARD, SUIT, does="play an eight and name a suit")
DRAW: Final = Verb("draw", does="draw from the stock", reveals=True)
PASS: Final = Verb("pass", does="end your turn when you can neither play nor draw")

TWO: Final = 2
EIGHT: Final = 8
EIGHTS: Final = of_rank(EIGHT)


def ways_to_play(card: Card) -> list[Move]:
    return PLAY_EIGHT.with_each(card, SUITS) if card.rank == EIGHT else [PLAY.with_card(card)]


class CrazyEights(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, PLAY_EIGHT, DRAW, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = ("suit", "drawn", "owed", "is_clockwise")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        self.draw_limit = setup.number("draw_limit")
        self.free_draw = setup.flag("free_draw")
        self.aces_reverse = setup.flag("aces_reverse") and setup.players > 2
        self.hands = self.a_hand_each()
        self.discards = self.face_up("discards")
        self.suit = 0
        #: How many cards the seat on turn has drawn, and how many a run of twos has left it to draw.
        self.drawn = self.owed = 0
        self.is_clockwise = True

    def start(self) -> None:
        if self.setup.flag("draw_one") and (limit := self.draw_limit):
            raise ValueError(
                Phrase("A turn cannot both end after one draw and allow {limit}: choose one.", limit=limit)
            )
        self.drawn, self.owed, self.is_clockwise = 0, 0, True
        self.gather_and_shuffle()
        cards = self.setup.number("cards")
        self.deal_hands(self.hands, 7 if cards == 5 and self.players == 2 else cards)
        self.announce(DealtAndTurnedUp(self.dealer, (self.stock.move_top(self.discards),)))
        while self.discards.top.rank == EIGHT and self.setup.flag("bury_eight"):
            eight = self.discards.move_top_under(self.stock)
            self.announce(events.BuriedEight(eight, self.stock.move_top(self.discards)))
        self.suit = self.discards.top.suit

    def playable(self) -> CardSet:
        return of_rank(TWO) if self.owed else of_suit(self.suit) | of_rank(self.discards.top.rank) | EIGHTS

    def wanted(self) -> Phrase:
        """The playable cards, in words."""
        if self.owed:
            return Phrase("another two")
        if self.discards.top.rank == EIGHT:
            return Phrase("a {suit:suit} or an eight", suit=self.suit)
        return Phrase("a {suit:suit}, {rank:a_rank} or an eight", suit=self.suit, rank=self.discards.top.rank)

    def may_draw(self) -> bool:
        return (not self.draw_limit or self.drawn < self.draw_limit) and self.can_draw(self.discards)

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        moves = [move for card in self.hands[seat].those_of(self.playable()) for move in ways_to_play(card)]
        if (self.free_draw or not moves) and self.may_draw():
            moves.append(DRAW())
        return moves or [PASS()]

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if seat != self.seat:
            return self.not_your_turn()
        if move.cards:
            return self.not_in_hand(self.hands[seat], move.cards) or self._play_refusal(move)
        can_play = self.hands[seat].holds_any(self.playable())
        if can_play and not self.free_draw:
            return Phrase("You have a card that plays, so you must play.")
        if move.form is DRAW:
            return None if self.may_draw() else self._why_no_draw(can_play)
        if can_play:
            return Phrase("You may not pass while you have a card that plays.")
        return Phrase("You must draw before you may pass.") if self.may_draw() else None

    def _play_refusal(self, move: Move) -> Phrase | None:
        if self.owed and move.card.rank != TWO:
            return Phrase("Only another two can save you from drawing {n:# card|# cards}.", n=self.owed)
        if not move.card.is_among(self.playable()):
            return Phrase("{card} does not match: play {wanted}.", card=move.card, wanted=self.wanted())
        if move.card.rank == EIGHT:
            return None if move.numbers else Phrase("An eight must name a suit.")
        return Phrase("Only an eight names a suit.") if move.numbers else None

    def _why_no_draw(self, can_play: bool) -> Phrase:
        if self.can_draw(self.discards):
            if can_play:
                return Phrase("You have drawn your {n:# card|# cards}, so play.", n=self.draw_limit)
            return Phrase("You have drawn your {n:# card|# cards}, so pass.", n=self.draw_limit)
        if can_play:
            return Phrase("There is nothing left to draw, so play.")
        return Phrase("There is nothing left to draw, so pass.")

    def distinct(self, seat: int, moves: list[Move]) -> list[Move]:
        """The suit that a winning eight names makes no difference, so it keeps its own."""
        if len(self.hands[seat]) > 1:
            return moves
        return [move for move in moves if move.number == move.card.suit][:1] or moves[:1]

    def apply(self, seat: int, move: Move) -> None:
        if move.form is PASS or (move.form is DRAW and not self.free_draw):
            self.hands[seat].is_known_to_lack(self.playable())
        if move.form is DRAW:
            self._draw(seat)
        elif move.form is PASS:
            self.announce(Passed(seat))
            self.owed = 0
            self._end_turn()
        else:
            self._play(seat, move)

    def _draw(self, seat: int) -> None:
        for _ in range(self.owed or 1):
            if self.can_draw(self.discards):
                self.draw_or_reshuffle(self.hands[seat], self.discards)
                self.drawn += 1
        self.announce(events.DrewForTwos(seat, self.drawn) if self.owed else Drew(seat))
        if self.owed or self.setup.flag("draw_one"):
            self.owed = 0
            self._end_turn()

    def _play(self, seat: int, move: Move) -> None:
        hand, card = self.hands[seat], move.card
        hand.move(card, self.discards)
        self.suit = move.number if card.rank == EIGHT else card.suit
        names_a_suit = card.rank == EIGHT and bool(hand.cards)
        self.announce(events.PlayedEight(seat, card, self.suit) if names_a_suit else Played(seat, card))
        if not hand.cards:
            self._go_out(seat)
            return
        if card.rank == TWO and self.setup.flag("twos_draw"):
            self.owed += 2
        elif card.rank == QUEEN and self.setup.flag("queens_skip"):
            self._end_turn()
            self.announce(MissedTurn(self.seat))
        elif card.rank == ACE and self.aces_reverse:
            self.is_clockwise = not self.is_clockwise
            self.announce(events.Reversed(self.is_clockwise))
        self._end_turn()

    def _end_turn(self) -> None:
        self.drawn = 0
        self.seat = self.next_in_play(self.seat, self.is_clockwise)

    def _go_out(self, seat: int) -> None:
        losers, target = self.round_from(seat)[1:], self.setup.number("target")
        for loser in losers:
            self.hands[loser].reveal()
        if target:
            tallies = [Tally((seat,), [left_over(loser, self.hands[loser].cards) for loser in losers])]
        else:
            held = [still_held(loser, self.hands[loser].cards) for loser in losers]
            tallies = [last_card(seat, self.discards.top), *held]
        self.score_hand(Phrase("{who} [are|is] out of cards.", seat=seat), tallies)
        self.finish_or_deal_again([seat] if self.scores[seat] >= target else [])
