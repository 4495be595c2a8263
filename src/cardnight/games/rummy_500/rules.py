"""500 Rummy: draw or take from the pile, meld and lay off, discard; and call Rummy on a careless discard."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.cards.melds import as_laid, fits, melds_with, playable
from cardnight.engine.journal.events import DealtAndTurnedUp, Discarded, Drew, Passed
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Tally
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase
from cardnight.games.rummy_500 import events
from cardnight.games.rummy_500.melding import Melding
from cardnight.games.rummy_500.melds import is_stranded, lay_off_refusal, meld_refusal
from cardnight.games.rummy_500.scoring import Scoring
from cardnight.games.rummy_500.verbs import DIG, DISCARD, DRAW, MELD, PASS, RUMMY, RUMMY_ON, TAKE, USUAL_VERBS

NO_DISCARDER: Final = -1


def decks_for(setup: Setup) -> int:
    return 2 if setup.players >= 5 and setup.flag("two_decks") else 1


class Rummy500(Melding):
    VERBS: ClassVar[tuple[Verb, ...]] = USUAL_VERBS
    PUBLIC: ClassVar[tuple[str, ...]] = (
        *("makers", "scorers", "owed", "barred"),
        *("discarder", "undecided", "has_drawn"),
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, decks_for(setup))
        self.scoring = Scoring(setup)
        self.calls_layoffs = setup.flag("call_layoffs")
        self.needs_last_discard = not setup.flag("meld_out")
        #: Who made the top discard, for as long as it may be called.
        self.discarder = NO_DISCARDER
        #: The seats that have yet to call or pass on a discard that would go out.
        self.undecided: list[int] = []
        self.has_drawn = False

    def start(self) -> None:
        self.makers, self.scorers = [], []
        self.gather_and_shuffle()
        self.deal_hands(self.hands, 13 if self.players == 2 and self.setup.flag("thirteen") else 7)
        self.announce(DealtAndTurnedUp(self.dealer, (self.stock.move_top(self.pile),)))

    def moves(self, seat: int) -> list[Move]:
        if self.has_drawn:
            return self.plays(seat) if seat == self.seat else []
        if seat == self.discarder or (self.undecided and seat not in self.undecided):
            return []
        moves = self.calls()
        if self.undecided:
            moves.append(PASS())
        elif seat == self.seat:
            moves.append(DRAW() if self.stock.cards else PASS())
            moves += [self.take_at(depth) for depth in self.depths_to_take(seat)]
        return moves

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if move.form is RUMMY or move.form is RUMMY_ON:
            return self._call_refusal(seat, move)
        if self.undecided:
            if move.form is PASS and seat in self.undecided:
                return None
            return Phrase("{who} must first call Rummy or pass.", seat=tuple(self.undecided))
        if seat != self.seat:
            return self.not_your_turn()
        if move.form in (DRAW, TAKE, DIG, PASS):
            return self._draw_refusal(seat, move)
        if not self.has_drawn:
            return Phrase("A turn starts with a draw from the stock, or a take from the pile.")
        return self.play_refusal(seat, move)

    def apply(self, seat: int, move: Move) -> None:
        if move.form is DISCARD:
            self._discard(seat, move.card)
        elif move.form is DRAW:
            self._begin_turn(seat)
            self.stock.move_top(self.hands[seat])
            self.announce(Drew(seat))
        elif move.form is TAKE or move.form is DIG:
            self._take(seat, move)
        elif move.form is PASS and self.undecided:
            self._let_last_discard_stand(seat)
        elif move.form is PASS:
            self._end_hand(Phrase("The stock ran out, and {who} passed.", seat=seat))
        else:
            self._put_down(seat, move)

    # Drawing, or taking from the pile. A depth is a place in the pile, counted from 0 at the bottom.

    def _draw_refusal(self, seat: int, move: Move) -> Phrase | None:
        if self.has_drawn:
            return Phrase("You have had your draw: now meld, lay off or discard.")
        if move.form is DRAW:
            return None if self.stock.cards else Phrase("The stock has run out: take from the pile, or pass.")
        if move.form is PASS:
            return Phrase("You may pass only once the stock has run out.") if self.stock.cards else None
        card = move.card
        if not self.pile.holds(card):
            return Phrase("{card} is not in the pile.", card=card)
        if move.form is DIG and self.pile.cards.count(card) == 1:
            return Phrase("The pile has only one {card}, so there is no deeper one to dig for.", card=card)
        if self._may_take_from(seat, self.depth_of(move)):
            return None
        if self.depth_of(move) == len(self.pile) - 1:
            return Phrase(
                "{card} fits no meld and could not be discarded, so you could not end your turn.", card=card
            )
        return Phrase(
            "To take from under the top you must meld or lay off {card} this turn, and you cannot.", card=card
        )

    def _may_take_from(self, seat: int, depth: int) -> bool:
        taken = self.pile.cards[depth:]
        hand = self.hands[seat].cards + taken
        if len(taken) == 1:
            return not is_stranded(taken[0], hand, self.melds_made())
        return taken[0] in playable(hand, self.melds_made())

    def depths_to_take(self, seat: int) -> list[int]:
        """The deepest first. A card that the whole pile would not help to play need not be tried."""
        pile = self.pile.cards
        hopeful = playable(self.hands[seat].cards + pile, self.melds_made()) + pile[-1:]
        return [
            depth for depth, card in enumerate(pile) if card in hopeful and self._may_take_from(seat, depth)
        ]

    def take_at(self, depth: int) -> Move:
        """Of twins, `take` means the upper one and `dig` the deeper."""
        card = self.pile.cards[depth]
        return DIG(card) if card in self.pile.cards[depth + 1 :] else TAKE(card)

    def depth_of(self, move: Move) -> int:
        """From where a take or a call picks up the pile."""
        if move.form is DIG:
            return self.pile.cards.index(move.card)
        from_the_top = self.pile.cards[::-1]
        return len(from_the_top) - 1 - max([from_the_top.index(card) for card in move.cards])

    def _take(self, seat: int, move: Move) -> None:
        depth = self.depth_of(move)
        taken = tuple(self.pile.cards[depth:])
        if len(taken) == 1:
            self.announce(events.TookDiscards(seat, taken))
            self.barred = move.card
        else:
            self.announce(events.TookFromDeep(seat, taken))
            self.owed = move.card
        self._pick_up(seat, depth)

    def _pick_up(self, seat: int, depth: int) -> None:
        self._begin_turn(seat)
        self.pile.move_all(self.hands[seat], depth)

    def _begin_turn(self, seat: int) -> None:
        self._close_calls()
        self.seat = seat
        self.has_drawn = True

    # Melding and discarding

    def _put_down(self, seat: int, move: Move) -> None:
        """A meld or a lay-off: from the hand, or with the cards that a call picks up."""
        if move.form is MELD:
            self.meld(seat, move.cards)
            self.announce(events.MadeMeld(seat, as_laid(move.cards), len(self.makers)))
        elif move.form is RUMMY:
            depth = self.depth_of(move)
            taken = len(self.pile) - depth
            self.announce(events.CalledMeld(seat, as_laid(move.cards), len(self.makers) + 1, taken))
            self._pick_up(seat, depth)
            self.meld(seat, move.cards)
        else:
            if move.form is RUMMY_ON:
                self.announce(events.CalledLayOff(seat, move.card))
                self._pick_up(seat, self.depth_of(move))
            self.lay_off(seat, move.card, move.number)
            self.announce(events.LaidOff(seat, move.card, move.number))
        if self.hands[seat].cards:
            return
        self._end_turn()
        if self.needs_last_discard:
            self.announce(events.Floated(seat))
        else:
            self._go_out(seat)

    def _discard(self, seat: int, card: Card) -> None:
        self.hands[seat].move(card, self.pile)
        self.announce(Discarded(seat, card))
        self.discarder = seat
        self._end_turn()
        if self.hands[seat].cards:
            return
        if self.calls():
            self.undecided = self.others_in_play(seat)
        else:
            self._go_out(seat)

    def _end_turn(self) -> None:
        self.has_drawn = False
        self.barred = HIDDEN
        self.pass_turn()

    # Calling Rummy

    def calls(self) -> list[Move]:
        """The calls that could be made now."""
        if self.discarder == NO_DISCARDER:
            return []
        top = self.pile.top
        calls = [RUMMY.of(meld) for meld in melds_with(top, self.pile.cards)]
        if self.calls_layoffs:
            calls += [RUMMY_ON(top, at) for at, meld in enumerate(self.melds_made(), 1) if fits(top, meld)]
        return calls

    def may_try_a_call(self, seat: int) -> bool:
        return self._caller_refusal(seat) is None

    def _caller_refusal(self, seat: int) -> Phrase | None:
        if self.discarder == NO_DISCARDER:
            return Phrase("Rummy can be called only between a discard and the next draw, take or call.")
        if seat == self.discarder:
            return Phrase("You cannot call Rummy on your own discard.")
        if self.undecided and seat not in self.undecided:
            return Phrase("You have passed, so you can no longer call.")
        return None

    def _call_refusal(self, seat: int, move: Move) -> Phrase | None:
        if refusal := self._caller_refusal(seat):
            return refusal
        for card in move.cards:
            if not self.pile.holds(card):
                return Phrase("A call uses only cards in the pile, and {card} is not there.", card=card)
        if self.pile.top not in move.cards:
            return Phrase("A call must use the card just discarded, {card}.", card=self.pile.top)
        if move.form is RUMMY:
            return meld_refusal(move.cards)
        return lay_off_refusal(move.card, move.number, self.melds_made())

    def _close_calls(self) -> None:
        self.discarder, self.undecided = NO_DISCARDER, []

    def turn(self) -> tuple[int, ...]:
        return tuple(self.undecided) if self.undecided else super().turn()

    def chances(self) -> tuple[int, ...]:
        if self.undecided or not self.calls():
            return ()
        return tuple([seat for seat in range(self.players) if seat not in (self.seat, self.discarder)])

    def invites_pause(self) -> bool:
        return self.discarder != NO_DISCARDER and not self.undecided

    def lapse_move(self) -> Move | None:
        return PASS() if self.undecided else None

    # Going out

    def _let_last_discard_stand(self, seat: int) -> None:
        self.announce(Passed(seat))
        self.undecided.remove(seat)
        if not self.undecided:
            self._go_out(self.discarder)

    def _go_out(self, seat: int) -> None:
        self._end_hand(Phrase("{who} went out.", seat=seat))

    def _end_hand(self, headline: Phrase) -> None:
        self._close_calls()
        tallies = [
            Tally((seat,), self.scoring.hand_lines(self.laid_by(seat), hand.cards, self.low_aces_of(seat)))
            for seat, hand in enumerate(self.hands)
        ]
        self.score_hand(headline, tallies)
        self.finish_or_deal_again(self.scoring.winners(self.scores), reveal=self.hands)
