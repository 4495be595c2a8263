"""Go Fish: ask for a rank that you hold, and collect sets."""

from typing import ClassVar, Final

from cardnight.engine.cards import DECK, KING, RANK_NAMES, RANK_PLURALS, RANKS, of_rank
from cardnight.engine.grammar import RANK, Number
from cardnight.engine.moves import Move, Verb
from cardnight.engine.phrases import who
from cardnight.engine.results import Tally
from cardnight.engine.rules import Rules
from cardnight.engine.setup import Setup
from cardnight.engine.zones import Zone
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
        self.sets = [self.face_up(f"sets{seat}") for seat in seats]
        #: Cards cross the table face up.
        self.handed = self.face_up("handed")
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
            for rank in RANKS:
                while self.hands[seat].count_of(of_rank(rank)) >= self.book:
                    self._lay_set(seat, rank, self.book)

    def is_out(self, seat: int) -> bool:
        return not self.hands[seat].cards and not self.is_over

    def _askable(self, seat: int) -> list[int]:
        return [other for other in range(self.players) if other != seat and self.hands[other].cards]

    def moves(self, seat: int) -> list[Move]:
        moves: list[Move] = []
        rank = 0
        if seat == self.seat:
            others = self._askable(seat)
            for card in self.hands[seat].cards:
                if card.rank != rank:
                    rank = card.rank
                    moves += [ask(other, rank) for other in others]
        return moves

    def refusal(self, seat: int, move: Move) -> str | None:
        if seat != self.seat:
            return self.not_your_turn()
        other, rank = move.numbers
        if not self.hands[seat].count_of(of_rank(rank)):
            return f"You may ask only for a rank that you hold, and you have no {RANK_PLURALS[rank]}."
        if other >= self.players:
            return f"Nobody is sitting in seat {other}."
        if self.is_out(other):
            return f"{who(other)} [have|has] no cards left to ask for."
        return "Ask another player, not yourself." if other == seat else None

    def apply(self, seat: int, move: Move) -> None:
        other, rank = move.numbers
        hand, asked = self.hands[seat], self.hands[other]
        self.say("{who} ask[s] <{0}> for {1}.", seat, other, RANK_PLURALS[rank])
        hand.is_known_to_have(of_rank(rank))
        self.asked_for[seat] |= 1 << rank
        given = asked.those_of(of_rank(rank))
        asked.move_each(given, self.handed)
        self._has_no_more(other, rank)
        self.last_ask = [other, rank, len(given)]
        if given:
            self.say("{who} hand[s] over {0}.", other, tuple(given))
            self._receive(seat, rank)
        else:
            self.say("{who} [have|has] none. Go fish!", other)
            self._fish(seat, rank)
        if not hand.cards or not asked.cards:
            if self.setup.flag("refill"):
                self._refill([seat, other])
            else:
                emptied = [empty for empty in range(self.players) if not self.hands[empty].cards]
                self._end(f"{who(*emptied)} [are|is] out of cards, so the sets are counted.")

    def _fish(self, seat: int, wanted: int) -> None:
        if not self.stock.cards:
            self.say("There is nothing left to draw.")
            self._end_turn()
        elif self.lucky_draw and self.stock.top.rank == wanted:
            self.say("{who} draw[s] {0}, and go[es] again!", seat, self.stock.move_top(self.handed))
            self.last_ask[-1] = FISHED_UP
            self._receive(seat, wanted)
        else:
            self._draw(seat, wanted)
            self._end_turn()

    def _receive(self, seat: int, rank: int) -> None:
        """Take the cards that everyone has just seen."""
        self.handed.move_all(self.hands[seat])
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
        hand.move_each(hand.those_of(of_rank(rank))[:from_hand], self.sets[seat])
        self.scores[seat] += 1
        self.say("{who} lay[s] down {0} {1}.", seat, RANK_NAMES[self.book], RANK_PLURALS[rank])

    def _has_no_more(self, seat: int, rank: int) -> None:
        self.hands[seat].is_known_to_lack(of_rank(rank))
        self.asked_for[seat] &= ~(1 << rank)
        self.drawn_when_lacking[seat][rank] = self.cards_drawn[seat]

    def _end(self, headline: str) -> None:
        tallies = [
            Tally((seat,), set_lines(self.sets[seat].cards, self.book)) for seat in range(self.players)
        ]
        self.report(headline, tallies)
        self.finish(self.seats_with(max(self.scores)))

    def misfit(self, hand: Zone) -> int:
        """A hand never holds a whole set."""
        cards, apart = hand.cards, self.book - 1
        return len([at for at in range(apart, len(cards)) if cards[at].rank == cards[at - apart].rank])
