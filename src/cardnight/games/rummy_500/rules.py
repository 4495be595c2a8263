"""500 Rummy: draw or take from the pile, meld and lay off, discard; and call Rummy on a careless discard."""

from collections.abc import Sequence
from typing import ClassVar, Final

from cardnight.engine.cards import ACE, DECK, HIDDEN, RANK_PLURALS, Card, CardSet, card_set
from cardnight.engine.errors import listing
from cardnight.engine.grammar import CARD, CARDS, Number
from cardnight.engine.moves import Move, Verb
from cardnight.engine.phrases import counted, show, who
from cardnight.engine.results import Tally, total
from cardnight.engine.rules import Rules
from cardnight.engine.setup import Setup
from cardnight.engine.zones import Zone
from cardnight.games.rummy_500.melds import (
    MOST_MELDS,
    cards_of,
    cards_short,
    extensions,
    is_set,
    meld_refusal,
    melds_with,
    trios_among,
)
from cardnight.games.rummy_500.scoring import Scoring

DRAW: Final = Verb("draw", does="draw from the stock", reveals=True)
TAKE: Final = Verb("take", CARD, does="take a discard and all above it", aliases=("pickup",))
MELD: Final = Verb("meld", CARDS, does="lay down a set or a run")
LAY: Final = Verb(
    "lay", CARD, Number("meld", 1, MOST_MELDS), does="add a card to any meld", aliases=("layoff", "add")
)
DISCARD: Final = Verb("discard", CARD, does="end your turn")
RUMMY: Final = Verb("rummy", CARDS, does="call a meld that lies in the pile", aliases=("call", "callrummy"))
PASS: Final = Verb("pass", does="let a last discard stand, or end the hand if the stock is empty", aside=True)

CARDS_DEALT: Final = 7
NO_DISCARDER: Final = -1


class Rummy500(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (DRAW, TAKE, DISCARD, MELD, LAY, RUMMY, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = (
        *("makers", "laid", "low_aces", "discarder", "undecided"),
        *("has_drawn", "owed", "barred"),
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        self.scoring = Scoring(setup)
        self.hands = self.a_hand_each()
        self.pile = self.face_up("pile")
        self.melds = [self.face_up(f"meld{number}") for number in range(1, MOST_MELDS + 1)]
        #: The seat that started each meld so far.
        self.makers: list[int] = []
        #: The cards in melds that each seat scores.
        self.laid: list[list[Card]] = [[] for _ in range(setup.players)]
        #: Those of them that are aces played below a two.
        self.low_aces: list[list[Card]] = [[] for _ in range(setup.players)]
        #: Who made the top discard, for as long as it may be called.
        self.discarder = NO_DISCARDER
        #: The seats that have yet to call or pass on a discard that would go out.
        self.undecided: list[int] = []
        self.has_drawn = False
        #: The card taken from under the top of the pile, until it is on the table; otherwise `HIDDEN`.
        self.owed = HIDDEN
        #: The card taken from the top of the pile, which may not be discarded; otherwise `HIDDEN`.
        self.barred = HIDDEN

    def start(self) -> None:
        self.makers = []
        self.laid = [[] for _ in range(self.players)]
        self.low_aces = [[] for _ in range(self.players)]
        self._close_calls()
        self.gather_and_shuffle()
        self.deal_hands(self.hands, CARDS_DEALT)
        self.say("{who} deal[s], and turn[s] up {0}.", self.dealer, self.stock.move_top(self.pile))

    def meld_sets(self) -> list[CardSet]:
        return [card_set(self.melds[at].cards) for at in range(len(self.makers))]

    def melds_after(self, move: Move) -> list[CardSet]:
        melds = self.meld_sets()
        if move.form is MELD:
            melds.append(card_set(move.cards))
        else:
            melds[move.number - 1] |= move.card.bit
        return melds

    def calls(self) -> list[CardSet]:
        """The melds that could be called now."""
        return [] if self.discarder == NO_DISCARDER else melds_with(self.pile.top, card_set(self.pile.cards))

    def taken_with(self, card: Card) -> list[Card]:
        return self.pile.cards[self.pile.cards.index(card) :]

    def turn(self) -> tuple[int, ...]:
        return tuple(self.undecided) if self.undecided else (self.seat,)

    def chances(self) -> tuple[int, ...]:
        if self.undecided or not self.calls():
            return ()
        return tuple([seat for seat in range(self.players) if seat not in (self.seat, self.discarder)])

    def invites_pause(self) -> bool:
        return self.discarder != NO_DISCARDER and not self.undecided

    def lapse_move(self) -> Move | None:
        return PASS() if self.undecided else None

    def misfit(self, hand: Zone) -> int:
        """A seat that owes a card holds what it needs to get that card down."""
        if self.owed is HIDDEN or hand is not self.hands[self.seat]:
            return 0
        return cards_short(self.owed, card_set(hand.cards), self.meld_sets())

    # Listing moves

    def moves(self, seat: int) -> list[Move]:
        if self.has_drawn:
            return self._plays(seat) if seat == self.seat else []
        if seat == self.discarder or (self.undecided and seat not in self.undecided):
            return []
        moves = [RUMMY.of(cards_of(meld)) for meld in self.calls()]
        if self.undecided:
            moves.append(PASS())
        elif seat == self.seat:
            melds = self.meld_sets()
            moves.append(DRAW() if self.stock.cards else PASS())
            moves += [TAKE(card) for card in self.pile.cards if self._may_take(seat, card, melds)]
        return moves

    def _plays(self, seat: int) -> list[Move]:
        hand, melds = self.hands[seat], self.meld_sets()
        held = card_set(hand.cards)
        moves = [MELD.of(cards_of(trio)) for trio in trios_among(hand.cards)]
        for number, meld in enumerate(melds, 1):
            if held & extensions(meld):
                moves += [LAY(card, number) for card in hand.those_of(extensions(meld))]
        if self.owed is not HIDDEN or self.barred is not HIDDEN:
            moves = [move for move in moves if self._dead_end(seat, move) is None]
        if self.owed is HIDDEN and not (len(hand) == 1 and held & _layable_on(melds)):
            moves += [DISCARD(card) for card in hand.cards if card is not self.barred]
        return moves

    # Judging a move

    def refusal(self, seat: int, move: Move) -> str | None:
        if move.form is RUMMY:
            return self._call_refusal(seat, move.cards)
        if self.undecided:
            if move.form is PASS and seat in self.undecided:
                return None
            return f"{who(*self.undecided)} must first call Rummy or pass."
        if seat != self.seat:
            return self.not_your_turn()
        if move.form is DRAW or move.form is TAKE or move.form is PASS:
            return self._start_refusal(seat, move)
        if not self.has_drawn:
            return "A turn starts with a draw from the stock, or a take from the pile."
        if missing := self.not_in_hand(self.hands[seat], move.cards):
            return missing
        if move.form is DISCARD:
            return self._discard_refusal(seat, move.card)
        unfit = meld_refusal(move.cards) if move.form is MELD else self._lay_refusal(move.card, move.number)
        return unfit or self._dead_end(seat, move)

    def _call_refusal(self, seat: int, cards: Sequence[Card]) -> str | None:
        if self.discarder == NO_DISCARDER:
            return "Rummy can be called only between a discard and the next draw, take or call."
        if seat == self.discarder:
            return "You cannot call Rummy on your own discard."
        if self.undecided and seat not in self.undecided:
            return "You have passed, so you can no longer call."
        for card in cards:
            if not self.pile.holds(card):
                return f"A call uses only cards in the pile, and {show(card)} is not there."
        if self.pile.top not in cards:
            return f"A call must use the card just discarded, {show(self.pile.top)}."
        return meld_refusal(cards)

    def _start_refusal(self, seat: int, move: Move) -> str | None:
        if self.has_drawn:
            return "You have had your draw: now meld, lay off or discard."
        if move.form is DRAW:
            return None if self.stock.cards else "The stock has run out: take from the pile, or pass."
        if move.form is PASS:
            return "You may pass only once the stock has run out." if self.stock.cards else None
        card = move.card
        if not self.pile.holds(card):
            return f"{show(card)} is not in the pile."
        if self._may_take(seat, card, self.meld_sets()):
            return None
        if card is self.pile.top:
            return f"{show(card)} fits no meld and could not be discarded, so you could not end your turn."
        return f"To take from under the top you must meld or lay off {show(card)} this turn, and you cannot."

    def _may_take(self, seat: int, card: Card, melds: list[CardSet]) -> bool:
        hand = self.hands[seat].cards
        if card is self.pile.top:
            return bool(hand) or bool(card.bit & _layable_on(melds))
        return not cards_short(card, card_set(hand) | card_set(self.taken_with(card)), melds)

    def _lay_refusal(self, card: Card, number: int) -> str | None:
        if number > len(self.makers):
            return f"There is no meld {number}." if self.makers else "There is no meld to lay off on yet."
        meld = self.melds[number - 1].cards
        ends = extensions(card_set(meld))
        if card.bit & ends:
            return None
        wanted = listing([show(end) for end in DECK if end.bit & ends])
        reason = f"takes only {wanted}" if wanted else "is complete"
        return f"{show(card)} does not fit: meld {number} ({meld_name(meld)}) {reason}."

    def _discard_refusal(self, seat: int, card: Card) -> str | None:
        if self.owed is not HIDDEN:
            return f"You took {show(self.owed)} from under the top, so meld it or lay it off first."
        if card is self.barred:
            return f"You have just taken {show(card)}, so you cannot discard it this turn."
        if len(self.hands[seat]) == 1 and card.bit & _layable_on(self.meld_sets()):
            return f"Your last card fits a meld, so you cannot go out with it: lay off {show(card)}."
        return None

    def _dead_end(self, seat: int, move: Move) -> str | None:
        """Why the turn could not be finished after this meld or lay-off."""
        held = card_set(self.hands[seat].cards) & ~card_set(move.cards)
        after = self.melds_after(move)
        if held & self.owed.bit and cards_short(self.owed, held, after):
            return f"That would leave no way to play {show(self.owed)}, which you took from under the top."
        if held == self.barred.bit and not held & _layable_on(after):
            return f"That would leave only {show(self.barred)}, which you can neither lay off nor discard."
        return None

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
        elif move.form is TAKE:
            self._take(seat, move.card)
        else:
            if move.form is RUMMY:
                self._call(seat, move.cards)
            elif move.form is MELD:
                self.say("{who} meld[s] {0}.", seat, self._meld(seat, move.cards))
            else:
                self._lay(seat, move.card, move.number)
            if self.owed in move.cards:
                self.owed = HIDDEN
            if not self.hands[seat].cards:
                self.say("{who} [are|is] floating.", seat)
                self._end_turn()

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

    def _take(self, seat: int, card: Card) -> None:
        self._begin_turn(seat)
        if card is self.pile.top:
            self.barred = card
        else:
            self.owed = card
        self.say("{who} take[s] {0}.", seat, tuple(self.taken_with(card)))
        self.pile.move_all(self.hands[seat], self.pile.cards.index(card))

    def _call(self, seat: int, cards: Sequence[Card]) -> None:
        self._begin_turn(seat)
        depth = min([self.pile.cards.index(card) for card in cards])
        taken = counted(len(self.pile) - depth, "card")
        self.pile.move_all(self.hands[seat], depth)
        self.say("{who} call[s] Rummy on {0}, taking {1}.", seat, self._meld(seat, cards), taken)

    def _meld(self, seat: int, cards: Sequence[Card]) -> tuple[Card, ...]:
        meld = cards_of(card_set(cards))
        self.hands[seat].move_each(meld, self.melds[len(self.makers)])
        self.makers.append(seat)
        self.laid[seat].extend(meld)
        if meld[0].rank == ACE and not is_set(meld):
            self.low_aces[seat].append(meld[0])
        return meld

    def _lay(self, seat: int, card: Card, number: int) -> None:
        meld = self.melds[number - 1]
        if card.rank == meld.cards[0].rank - 1:
            self.hands[seat].move_under(card, meld)
            if card.rank == ACE:
                self.low_aces[seat].append(card)
        else:
            self.hands[seat].move(card, meld)
        self.laid[seat].append(card)
        self.say("{who} lay[s] {0} on meld {1}.", seat, card, number)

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
            self._end_hand(f"{who(seat)} went out.")

    def _pass(self, seat: int) -> None:
        if not self.undecided:
            self._end_hand(f"The stock ran out, and {who(seat)} passed.")
            return
        self.say("{who} pass[es].", seat)
        self.undecided.remove(seat)
        if not self.undecided:
            self._end_hand(f"{who(self.discarder)} went out.")

    def _end_hand(self, headline: str) -> None:
        self._close_calls()
        tallies: list[Tally] = []
        for seat, hand in enumerate(self.hands):
            lines = self.scoring.hand_lines(self.laid[seat], hand.cards, self.low_aces[seat])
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


def meld_name(meld: Sequence[Card]) -> str:
    return RANK_PLURALS[meld[0].rank] if is_set(meld) else f"{show(meld[0])} to {show(meld[-1])}"


def _layable_on(melds: list[CardSet]) -> CardSet:
    cards = 0
    for meld in melds:
        cards |= extensions(meld)
    return cards
