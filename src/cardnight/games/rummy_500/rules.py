"""500 Rummy: draw or take from the pile, meld and lay off, discard; and call Rummy on a careless discard."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Tally, total
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Words, counted, show, who
from cardnight.games.rummy_500.melding import MELDING_FACTS, Melding
from cardnight.games.rummy_500.melds import cards_of, extensions, meld_refusal, melds_with
from cardnight.games.rummy_500.scoring import Scoring
from cardnight.games.rummy_500.shapes import completing
from cardnight.games.rummy_500.verbs import DIG, DISCARD, DRAW, MELD, PASS, RUMMY, RUMMY_ON, TAKE, USUAL_VERBS

NO_DISCARDER: Final = -1


def decks_for(setup: Setup) -> int:
    return 2 if setup.players >= 5 and setup.flag("two_decks") else 1


class Rummy500(Melding):
    VERBS: ClassVar[tuple[Verb, ...]] = USUAL_VERBS
    PUBLIC: ClassVar[tuple[str, ...]] = (*MELDING_FACTS, "discarder", "undecided", "has_drawn")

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
        self.makers = []
        self.scorers = []
        self.gather_and_shuffle()
        self.deal_hands(self.hands, 13 if self.players == 2 and self.setup.flag("thirteen") else 7)
        self.say("{who} deal[s], and turn[s] up {0}.", self.dealer, self.stock.move_top(self.pile))

    def calls(self) -> list[Move]:
        """The calls that could be made now."""
        if self.discarder == NO_DISCARDER:
            return []
        top = self.pile.top
        calls: list[Move] = []
        if top.bit & completing(self.pile.bits):
            calls += [RUMMY.of(cards_of(meld)) for meld in melds_with(top, self.pile.bits)]
        if self.calls_layoffs:
            melds = enumerate(self.meld_sets(), 1)
            calls += [RUMMY_ON(top, number) for number, meld in melds if top.bit & extensions(meld)]
        return calls

    def take_at(self, depth: int) -> Move:
        """The move that takes the pile from this place up."""
        card = self.pile.cards[depth]
        return DIG(card) if depth < self._place_of(card) else TAKE(card)

    def depth_of(self, move: Move) -> int:
        """The place in the pile from which a take or a call picks up."""
        if move.form is DIG:
            return self.pile.cards.index(move.card)
        depth = len(self.pile.cards)
        for card in move.cards:
            depth = min(depth, self._place_of(card))
        return depth

    def _place_of(self, card: Card) -> int:
        """Of twins, the upper one."""
        place = len(self.pile.cards) - 1
        while self.pile.cards[place] is not card:
            place -= 1
        return place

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
            moves += [self.take_at(at) for at in self.depths_to_take(seat)]
        return moves

    # Judging a move

    def refusal(self, seat: int, move: Move) -> Words | None:
        if move.form is RUMMY or move.form is RUMMY_ON:
            return self._call_refusal(seat, move)
        if self.undecided:
            if move.form is PASS and seat in self.undecided:
                return None
            return f"{who(*self.undecided)} must first call Rummy or pass."
        if seat != self.seat:
            return self.not_your_turn()
        if move.form is DRAW or move.form is TAKE or move.form is DIG or move.form is PASS:
            return self._start_refusal(seat, move)
        if not self.has_drawn:
            return "A turn starts with a draw from the stock, or a take from the pile."
        return self.play_refusal(seat, move)

    def _call_refusal(self, seat: int, move: Move) -> Words | None:
        if self.discarder == NO_DISCARDER:
            return "Rummy can be called only between a discard and the next draw, take or call."
        if seat == self.discarder:
            return "You cannot call Rummy on your own discard."
        if self.undecided and seat not in self.undecided:
            return "You have passed, so you can no longer call."
        for card in move.cards:
            if not self.pile.holds(card):
                return f"A call uses only cards in the pile, and {show(card)} is not there."
        if self.pile.top not in move.cards:
            return f"A call must use the card just discarded, {show(self.pile.top)}."
        return meld_refusal(move.cards) if move.form is RUMMY else self.lay_refusal(move.card, move.number)

    def _start_refusal(self, seat: int, move: Move) -> Words | None:
        if self.has_drawn:
            return "You have had your draw: now meld, lay off or discard."
        if move.form is DRAW:
            return None if self.stock.cards else "The stock has run out: take from the pile, or pass."
        if move.form is PASS:
            return "You may pass only once the stock has run out." if self.stock.cards else None
        card = move.card
        if not self.pile.holds(card):
            return f"{show(card)} is not in the pile."
        if move.form is DIG and self.pile.cards.count(card) == 1:
            return f"The pile has only one {show(card)}, so there is no deeper one to dig for."
        depth = self.depth_of(move)
        if depth in self.depths_to_take(seat):
            return None
        if depth == len(self.pile) - 1:
            return f"{show(card)} fits no meld and could not be discarded, so you could not end your turn."
        return f"To take from under the top you must meld or lay off {show(card)} this turn, and you cannot."

    # Making a move

    def apply(self, seat: int, move: Move) -> None:
        if move.form is PASS:
            self._pass(seat)
        elif move.form is DISCARD:
            self._discard(seat, move.card)
        elif move.form is DRAW:
            self._begin_turn(seat)
            self.stock.move_top(self.hands[seat])
            self.say("{who} draw[s].", seat)
        elif move.form is TAKE or move.form is DIG:
            self._take(seat, move)
        else:
            self._put_down(seat, move)

    def _close_calls(self) -> None:
        self.discarder = NO_DISCARDER
        self.undecided = []

    def _begin_turn(self, seat: int) -> None:
        self._close_calls()
        self.seat = seat
        self.has_drawn = True

    def _end_turn(self) -> None:
        self.has_drawn = False
        self.barred = HIDDEN
        self.pass_turn()

    def _pick_up(self, seat: int, move: Move) -> tuple[Card, ...]:
        self._begin_turn(seat)
        depth = self.depth_of(move)
        taken = tuple(self.pile.cards[depth:])
        self.pile.move_all(self.hands[seat], depth)
        return taken

    def _take(self, seat: int, move: Move) -> None:
        taken = self._pick_up(seat, move)
        if len(taken) == 1:
            self.barred = move.card
        else:
            self.owed = move.card
        self.say("{who} take[s] {0}.", seat, taken)

    def _put_down(self, seat: int, move: Move) -> None:
        if move.form is MELD:
            self.say("{who} meld[s] {0}.", seat, self.meld(seat, move.cards))
        elif move.form is RUMMY:
            taken = counted(len(self._pick_up(seat, move)), "card")
            self.say("{who} call[s] Rummy on {0}, taking {1}.", seat, self.meld(seat, move.cards), taken)
        else:
            if move.form is RUMMY_ON:
                self.say("{who} call[s] Rummy on {0}.", seat, self._pick_up(seat, move))
            self.lay(seat, move.card, move.number)
            self.say("{who} lay[s] {0} on meld {1}.", seat, move.card, move.number)
        if self.hands[seat].cards:
            return
        self._end_turn()
        if self.needs_last_discard:
            self.say("{who} [are|is] floating.", seat)
        else:
            self._go_out(seat)

    def _discard(self, seat: int, card: Card) -> None:
        self.hands[seat].move(card, self.pile)
        self.say("{who} discard[s] {0}.", seat, card)
        self.discarder = seat
        self._end_turn()
        if self.hands[seat].cards:
            return
        if self.calls():
            self.undecided = sorted(self.round_from(seat)[1:])
        else:
            self._go_out(seat)

    def _pass(self, seat: int) -> None:
        if not self.undecided:
            self._end_hand(f"The stock ran out, and {who(seat)} passed.")
            return
        self.say("{who} pass[es].", seat)
        self.undecided.remove(seat)
        if not self.undecided:
            self._go_out(self.discarder)

    def _go_out(self, seat: int) -> None:
        self._end_hand(f"{who(seat)} went out.")

    def _end_hand(self, headline: str) -> None:
        self._close_calls()
        tallies: list[Tally] = []
        for seat, hand in enumerate(self.hands):
            lines = self.scoring.hand_lines(self.laid_by(seat), hand.cards, self.low_aces_of(seat))
            self.scores[seat] += total(lines)
            tallies.append(Tally((seat,), lines))
        self.report(headline, tallies)
        winner = self.scoring.winner(self.scores)
        if winner is None:
            self.pass_deal()
            self.start()
            return
        for hand in self.hands:
            hand.reveal()
        self.finish([winner])
