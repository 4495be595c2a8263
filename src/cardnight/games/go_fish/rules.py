"""Go Fish: ask for a rank that you hold, and collect sets."""

from typing import ClassVar, Final

from mypy_extensions import i64

from cardnight.engine.cards.cards import (
    DECK,
    KING,
    RANK_NAMES,
    RANK_PLURALS,
    RANKS,
    card_set,
    of_rank,
    ranks_in,
    size_of,
)
from cardnight.engine.journal.trail import EVERYONE
from cardnight.engine.notation.grammar import RANK, Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import who
from cardnight.games.go_fish.scoring import set_lines

MOST_PLAYERS: Final = 6
#: In place of the number of cards given, when a lucky draw made up for getting none.
FISHED_UP: Final = -1

ASK: Final = Verb(
    "ask",
    Number("seat", 0, MOST_PLAYERS - 1),
    RANK,
    does="ask a player for a rank that you hold",
    reveals=True,
)

_ASKS: Final = [[ASK.of((), (seat, rank)) for rank in RANKS] for seat in range(MOST_PLAYERS)]


def ask(seat: int, rank: int) -> Move:
    return _ASKS[seat][rank - 1]


_SUITS_A_RANK: Final = 4
_SETS_NAMES: Final = [f"sets{seat}" for seat in range(MOST_PLAYERS)]
#: For each set of seats, in which bit `n` is seat `n`, and each rank: the asks of those seats.
_ASKS_OF: Final = [
    [[ask(seat, rank) for seat in range(MOST_PLAYERS) if seats >> seat & 1] for rank in RANKS]
    for seats in range(1 << MOST_PLAYERS)
]


def cards_dealt(setup: Setup) -> int:
    return 5 if setup.players >= 4 and setup.flag("short_deal") else 7


class GoFish(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (ASK,)
    PUBLIC: ClassVar[tuple[str, ...]] = ("asked_for", "cards_drawn", "drawn_when_lacking", "last_ask")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        seats = range(setup.players)
        self.book = setup.number("book")
        self.lucky_draw = setup.flag("lucky_draw")
        self.hands = self.a_hand_each()
        self.sets = [self.face_up(_SETS_NAMES[seat]) for seat in seats]
        #: A card that is drawn and not shown pauses here, so that what it is not can be said of it alone.
        self.hook = self.face_down("hook")
        #: For each seat, the ranks that it has asked for and still holds: bit `n` is rank `n`.
        self.asked_for = [0] * setup.players
        #: For each seat, its cards from the stock: so far, and as of when it last had none of each rank.
        self.cards_drawn = [cards_dealt(setup)] * setup.players
        self.drawn_when_lacking = [[0] * (KING + 1) for _ in seats]
        #: The seat that was asked last, the rank, and how many cards it gave.
        self.last_ask: list[int] = []

    def start(self) -> None:
        self.gather_and_shuffle()
        self.deal_hands(self.hands, cards_dealt(self.setup))
        self.say("{who} deal[s].", self.dealer)
        for seat in range(self.players):
            while rank := self._rank_of_a_set(self.hands[seat]):
                self._lay_set(seat, rank, self.book)

    def _rank_of_a_set(self, hand: Zone) -> int:
        """The lowest, or 0."""
        cards, apart = hand.cards, self.book - 1
        for at in range(apart, len(cards)):
            if cards[at].rank == cards[at - apart].rank:
                return cards[at].rank
        return 0

    def is_out(self, seat: int) -> bool:
        return not self.hands[seat].cards and not self.is_over

    def moves(self, seat: int) -> list[Move]:
        moves: list[Move] = []
        if seat != self.seat:
            return moves
        hand = self.hands[seat]
        others: i64 = 0
        seat_bit: i64 = 1
        for other in self.hands:
            if other.bits and other is not hand:
                others |= seat_bit
            seat_bit <<= 1
        asks, held = _ASKS_OF[others], ranks_in(hand.bits)
        at: i64 = 0
        while held:
            if held & 1:
                for move in asks[at]:
                    moves.append(move)
            held >>= _SUITS_A_RANK
            at += 1
        return moves

    def refusal(self, seat: int, move: Move) -> str | None:
        if seat != self.seat:
            return self.not_your_turn()
        other, rank = move.number, move.last_number
        if not self.hands[seat].bits & of_rank(rank):
            return f"You may ask only for a rank that you hold, and you have no {RANK_PLURALS[rank]}."
        if other >= self.players:
            return f"Nobody is sitting in seat {other}."
        if self.is_out(other):
            return f"{who(other)} [have|has] no cards left to ask for."
        return "Ask another player, not yourself." if other == seat else None

    def apply(self, seat: int, move: Move) -> None:
        other, rank = move.number, move.last_number
        hand, asked, wanted = self.hands[seat], self.hands[other], of_rank(rank)
        has_any = asked.bits & wanted != 0
        self._note_holding(seat, rank, True)
        if self.journal.is_open:
            self._tell_of_ask(seat, other, rank)
        asked.move_those(wanted, hand, in_view_of=EVERYONE)
        self._has_no_more(other, rank)
        if has_any:
            self._lay_set_if_whole(seat, rank)
        else:
            self._fish(seat, rank)
        if not hand.cards or not asked.cards:
            if self.setup.flag("refill"):
                self._refill([seat, other])
            else:
                emptied = [empty for empty in range(self.players) if not self.hands[empty].cards]
                self._end(f"{who(*emptied)} [are|is] out of cards, so the sets are counted.")

    def _tell_of_ask(self, seat: int, other: int, rank: int) -> None:
        given = self.hands[other].those_of(of_rank(rank))
        self.say("{who} ask[s] <{0}> for {1}.", seat, other, RANK_PLURALS[rank])
        if given:
            self.say("{who} hand[s] over {0}.", other, tuple(given))
        else:
            self.say("{who} [have|has] none. Go fish!", other)
        self.hands[seat].is_known_to_have(of_rank(rank))
        self.last_ask = [other, rank, len(given)]

    def _fish(self, seat: int, wanted: int) -> None:
        if not self.stock.cards:
            self.say("There is nothing left to draw.")
            self._end_turn()
        elif self.lucky_draw and self.stock.top.rank == wanted:
            self.say("{who} draw[s] {0}, and go[es] again!", seat, self.stock.top)
            self.stock.move_those(self.stock.top.bit, self.hands[seat], in_view_of=EVERYONE)
            self.last_ask = [*self.last_ask[:-1], FISHED_UP]
            self._lay_set_if_whole(seat, wanted)
        else:
            self._draw(seat, wanted)
            self._end_turn()

    def _lay_set_if_whole(self, seat: int, rank: int) -> None:
        if self.hands[seat].count_of(of_rank(rank)) == self.book:
            self._lay_set(seat, rank, self.book)
            self._has_no_more(seat, rank)

    def _draw(self, seat: int, wanted: int) -> None:
        self.say("{who} draw[s] a card.", seat)
        rank = self.stock.top.rank
        if self.hands[seat].count_of(of_rank(rank)) == self.book - 1:
            # Everyone can tell that the card drawn is in this set, so it never joins the hidden ones.
            self.stock.move_top(self.sets[seat])
            self._lay_set(seat, rank, self.book - 1)
            self._has_no_more(seat, rank)
            return
        if self.lucky_draw:
            self.stock.move_top(self.hook)
            self.hook.is_known_to_lack(of_rank(wanted))
            self.hook.move_top(self.hands[seat])
        else:
            self.stock.move_top(self.hands[seat])
        self.cards_drawn[seat] += 1

    def _refill(self, seats: list[int]) -> None:
        for seat in seats:
            if self.hands[seat].cards:
                continue
            if self.stock.cards:
                self.stock.move_top(self.hands[seat])
                self.cards_drawn[seat] += 1
                self.say("{who} [are|is] out of cards, and draw[s] one.", seat)
            else:
                self.say("{who} [are|is] out of cards, with none left to draw.", seat)
        if sum(self.scores) * self.book == len(DECK):
            self._end("Every set has been made.")
        elif not self.hands[self.seat].cards:
            self._end_turn()

    def _end_turn(self) -> None:
        self.pass_turn()
        while not self.hands[self.seat].cards:
            self.pass_turn()

    def _lay_set(self, seat: int, rank: int, from_hand: int) -> None:
        hand = self.hands[seat]
        cards = hand.bits & of_rank(rank)
        if size_of(cards) > from_hand:
            cards = card_set(hand.those_of(cards)[:from_hand])
        hand.move_those(cards, self.sets[seat])
        self.scores[seat] += 1
        self.say("{who} lay[s] down {0} {1}.", seat, RANK_NAMES[self.book], RANK_PLURALS[rank])

    def _has_no_more(self, seat: int, rank: int) -> None:
        self.hands[seat].is_known_to_lack(of_rank(rank))
        self._note_holding(seat, rank, False)
        self.drawn_when_lacking[seat][rank] = self.cards_drawn[seat]

    def _note_holding(self, seat: int, rank: i64, is_held: bool) -> None:
        ranks: i64 = self.asked_for[seat]
        if (ranks >> rank & 1 == 1) != is_held:
            self.asked_for[seat] = ranks ^ 1 << rank

    def _end(self, headline: str) -> None:
        seats = range(self.players if self.journal.is_open else 0)
        self.report(headline, [Tally((seat,), set_lines(self.sets[seat].cards, self.book)) for seat in seats])
        self.finish(self.seats_with(max(self.scores)))

    def misfit(self, hand: Zone) -> int:
        """A hand never holds a whole set."""
        cards, apart = hand.cards, self.book - 1
        return len([at for at in range(apart, len(cards)) if cards[at].rank == cards[at - apart].rank])
