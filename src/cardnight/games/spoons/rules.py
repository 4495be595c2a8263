"""Spoons: everyone passes cards at once, until four of a kind starts a rush for the spoons."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import DECK, DECK_WITH_JOKERS, RANK_PLURALS, RANKS, SUITS, card_of, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.grammar import CARD
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import Words, who

DRAW: Final = Verb("draw", does="pick up the next card", reveals=True, aside=True)
PASS: Final = Verb("pass", CARD, does="pass a card to your left", aside=True)
GRAB: Final = Verb("grab", does="take a spoon", aside=True)

HAND_SIZE: Final = 4
WORD: Final = "SPOON"


def most_alike(hand: Zone) -> tuple[int, int]:
    """The size and the rank of the hand's largest set. Jokers match nothing."""
    most = rank = 0
    for card in hand.cards:
        count = hand.count_of(of_rank(card.rank)) if card.rank in RANKS else 0
        if count > most:
            most, rank = count, card.rank
    return most, rank


class Spoons(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (DRAW, PASS, GRAB)
    PUBLIC: ClassVar[tuple[str, ...]] = ("grabbers", "passed_since_grab", "losses", "out")
    SECRET: ClassVar[tuple[str, ...]] = ("winning_rank",)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK_WITH_JOKERS if setup.flag("jokers") else DECK)
        self.hands = self.a_hand_each()
        self.waiting = [self.face_down(f"waiting{seat}") for seat in range(setup.players)]
        #: The seats that have a spoon, in the order that they took them.
        self.grabbers: list[int] = []
        #: The first grabber's four of a kind, and how many cards that seat has passed on since.
        self.winning_rank = 0
        self.passed_since_grab = 0
        #: How many rounds each seat has lost, and the seats that have dropped out.
        self.losses = [0] * setup.players
        self.out: list[int] = []

    def start(self) -> None:
        self.grabbers = []
        self.winning_rank = self.passed_since_grab = 0
        self.gather_and_shuffle()
        self.seat = self.next_after(self.dealer)
        self.deal_round(
            [self.hands[seat] for seat in self.round_from(self.seat) if seat not in self.out], HAND_SIZE
        )
        self.say("{who} deal[s], and start[s] the cards moving.", self.dealer)

    def is_out(self, seat: int) -> bool:
        return seat in self.out

    def still_in(self) -> list[int]:
        return [seat for seat in range(self.players) if seat not in self.out]

    def next_after(self, seat: int) -> int:
        seat = self.left_of(seat)
        return self.next_after(seat) if seat in self.out else seat

    def letters(self, seat: int) -> str:
        """'S-P', for a seat that has lost twice."""
        return "-".join(WORD[: self.losses[seat]]) if self.setup.flag("letters") else ""

    def spoons_left(self) -> int:
        return self.players - len(self.out) - 1 - len(self.grabbers)

    def supply(self, seat: int) -> Zone:
        return self.stock if seat == self.dealer and self.stock.cards else self.waiting[seat]

    def must_pass(self, seat: int) -> bool:
        return len(self.hands[seat]) > HAND_SIZE

    def may_grab(self, seat: int) -> bool:
        """Whether the seat has a right to a spoon."""
        if self.grabbers:
            return seat not in self.grabbers and seat not in self.out
        return most_alike(self.hands[seat])[0] == len(SUITS)

    def can_grab(self, seat: int) -> bool:
        return self.may_grab(seat)

    def grab(self) -> Move:
        return GRAB()

    def turn(self) -> tuple[int, ...]:
        seats = range(self.players)
        return tuple(
            [seat for seat in seats if self.must_pass(seat) or self.supply(seat).cards or self.may_grab(seat)]
        )

    def announced_turn(self) -> tuple[int, ...]:
        """The true turn would show who has four of a kind."""
        return tuple(self.still_in())

    def moves(self, seat: int) -> list[Move]:
        if self.must_pass(seat):
            moves = [PASS(card) for card in self.hands[seat].distinct_cards()]
        else:
            moves = [DRAW()] if self.supply(seat).cards else []
        return [*moves, self.grab()] if self.can_grab(seat) else moves

    def refusal(self, seat: int, move: Move) -> Words | None:
        if seat in self.out:
            return "You are out of this game."
        if move.verb == GRAB.name:
            if self.can_grab(seat):
                return None
            return "You already have a spoon." if self.grabbers else "The first spoon needs four of a kind."
        if move.form is PASS:
            if not self.must_pass(seat):
                return "Pick up a card before you pass one."
            return self.not_in_hand(self.hands[seat], move.cards)
        if self.must_pass(seat):
            return "You hold five cards: pass one before you pick up another."
        return None if self.supply(seat).cards else "No card is waiting for you yet."

    def apply(self, seat: int, move: Move) -> None:
        # Nothing goes in the log until the end: noticing that a spoon has gone is the game.
        if move.form is DRAW:
            self.supply(seat).move_top(self.hands[seat])
        elif move.form is PASS:
            self.hands[seat].move_under(move.card, self.waiting[self.next_after(seat)])
            if self.grabbers and seat == self.grabbers[0]:
                self.passed_since_grab += 1
        else:
            self._take_spoon(seat)

    def _take_spoon(self, seat: int) -> None:
        if not self.grabbers:
            self.winning_rank = most_alike(self.hands[seat])[1]
        self.grabbers.append(seat)
        if not self.spoons_left():
            self._last_spoon_taken()

    def _last_spoon_taken(self) -> None:
        first, rank = self.grabbers[0], self.winning_rank
        loser = next(seat for seat in self.still_in() if seat not in self.grabbers)
        proof = Line(
            f"Grabbed first, with four {RANK_PLURALS[rank]}", None, [card_of(rank, suit) for suit in SUITS]
        )
        self.say("{who} took the first spoon.", first)
        self.say("{who} took the last one.", self.grabbers[-1])
        self._lose_round(loser, "[are|is] left without a spoon", Tally((first,), [proof]))

    def _lose_round(self, loser: int, how: str, proof: Tally) -> None:
        self.losses[loser] += 1
        letters, others = self.letters(loser), [seat for seat in self.still_in() if seat != loser]
        is_beaten = not letters or self.losses[loser] == len(WORD)
        drops_out = is_beaten and self.setup.flag("drop_out") and len(others) > 1
        fate = f", and [have|has] spelt {letters}" if letters else ""
        leaving = f" {who(loser)} [are|is] out." if drops_out else ""
        self.report(f"{who(loser)} {how}{fate}.{leaving}", [proof])
        if is_beaten and not drops_out:
            self.finish(others)
            return
        if drops_out:
            self.out.append(loser)
        self.dealer = self.next_after(self.dealer)
        self.start()

    def misfit(self, hand: Zone) -> int:
        if self.is_over or not self.grabbers or hand is not self.hands[self.grabbers[0]]:
            return 0
        return max(len(SUITS) - self.passed_since_grab - most_alike(hand)[0], 0)

    def imagine(self, viewer: int, random: Random) -> None:
        if self.grabbers:
            self.winning_rank = most_alike(self.hands[self.grabbers[0]])[1]
