"""Spoons: everyone passes cards at once, until four of a kind starts a rush for the spoons."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import DECK, DECK_WITH_JOKERS, RANKS, SUITS, card_of, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.grammar import CARD
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.spoons.events import StartedPassing, TookFirstSpoon, TookLastSpoon

DRAW: Final = Verb("draw", does="pick up the next card", reveals=True, aside=True)
PASS: Final = Verb("pass", CARD, does="pass a card to your left", aside=True)
GRAB: Final = Verb("grab", does="take a spoon", aside=True)

HAND_SIZE: Final = 4
#: What has been spelt after each lost round. Another language spells a word of its own, of the same length.
SPELT: Final = (
    Phrase("spoons::S"),
    Phrase("spoons::S-P"),
    Phrase("spoons::S-P-O"),
    Phrase("spoons::S-P-O-O"),
    Phrase("spoons::S-P-O-O-N"),
)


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
        self.winning_rank = self.passed_since_grab = 0
        #: How many rounds each seat has lost, and the seats that have dropped out.
        self.losses = [0] * setup.players
        self.out: list[int] = []

    def start(self) -> None:
        self.grabbers, self.winning_rank, self.passed_since_grab = [], 0, 0
        self.gather_and_shuffle()
        self.seat = self.next_in_play(self.dealer)
        self.deal_round([self.hands[seat] for seat in self.seats_in_play(self.seat)], HAND_SIZE)
        self.announce(StartedPassing(self.dealer))

    def is_out(self, seat: int) -> bool:
        return seat in self.out

    def letters(self, seat: int) -> Phrase | None:
        """'S-P', for a seat that has lost twice."""
        losses = self.losses[seat]
        return SPELT[losses - 1] if losses and self.setup.flag("letters") else None

    def spoons_left(self) -> int:
        return self.players - len(self.out) - 1 - len(self.grabbers)

    def supply(self, seat: int) -> Zone:
        """The pile from which the seat picks up."""
        return self.stock if seat == self.dealer and self.stock.cards else self.waiting[seat]

    def must_pass(self, seat: int) -> bool:
        return len(self.hands[seat]) > HAND_SIZE

    def may_grab(self, seat: int) -> bool:
        """Whether the seat has a right to a spoon."""
        if self.grabbers:
            return seat not in self.grabbers and seat not in self.out
        return most_alike(self.hands[seat])[0] == len(SUITS)

    def may_try_grab(self, seat: int) -> bool:
        """Whether a grab is a legal move. With false grabs, it can be without the right to a spoon."""
        return self.may_grab(seat)

    def grab_move(self) -> Move:
        return GRAB()

    def turn(self) -> tuple[int, ...]:
        seats = range(self.players)
        return tuple(
            [seat for seat in seats if self.must_pass(seat) or self.supply(seat).cards or self.may_grab(seat)]
        )

    def announced_turn(self) -> tuple[int, ...]:
        """The true turn would show who has four of a kind."""
        return tuple(self.seats_in_play())

    def moves(self, seat: int) -> list[Move]:
        if self.must_pass(seat):
            moves = [PASS(card) for card in self.hands[seat].distinct_cards()]
        else:
            moves = [DRAW()] if self.supply(seat).cards else []
        return [*moves, self.grab_move()] if self.may_try_grab(seat) else moves

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if seat in self.out:
            return Phrase("You are out of this game.")
        if move.verb == GRAB.name:
            if self.may_try_grab(seat):
                return None
            if self.grabbers:
                return Phrase("You already have a spoon.")
            return Phrase("The first spoon needs four of a kind.")
        if move.form is PASS:
            if not self.must_pass(seat):
                return Phrase("Pick up a card before you pass one.")
            return self.not_in_hand(self.hands[seat], move.cards)
        if self.must_pass(seat):
            return Phrase("You hold five cards: pass one before you pick up another.")
        return None if self.supply(seat).cards else Phrase("No card is waiting for you yet.")

    def apply(self, seat: int, move: Move) -> None:
        if move.form is DRAW:
            self.supply(seat).move_top(self.hands[seat])
        elif move.form is PASS:
            self.hands[seat].move_under(move.card, self.waiting[self.next_in_play(seat)])
            if self.grabbers and seat == self.grabbers[0]:
                self.passed_since_grab += 1
        else:
            self.take_spoon(seat)

    def take_spoon(self, seat: int) -> None:
        if not self.grabbers:
            self.winning_rank = most_alike(self.hands[seat])[1]
        self.grabbers.append(seat)
        if self.spoons_left():
            return
        first, rank = self.grabbers[0], self.winning_rank
        self.announce(TookFirstSpoon(first, rank))
        self.announce(TookLastSpoon(seat))
        loser = next(other for other in self.seats_in_play() if other not in self.grabbers)
        four = [card_of(rank, suit) for suit in SUITS]
        proof = Line(Phrase("Grabbed first, with four {rank:ranks}", rank=rank), None, four)
        why = Phrase("{who} [are|is] left without a spoon.", seat=loser)
        self.lose_round(loser, why, Tally((first,), [proof]))

    def lose_round(self, loser: int, why: Phrase, proof: Tally) -> None:
        self.losses[loser] += 1
        letters, others = self.letters(loser), self.others_in_play(loser)
        is_beaten = not letters or self.losses[loser] == len(SPELT)
        drops_out = is_beaten and self.setup.flag("drop_out") and len(others) > 1
        spelt = Phrase("{who} [have|has] spelt {letters}.", seat=loser, letters=letters) if letters else None
        leaving = Phrase("{who} [are|is] out.", seat=loser) if drops_out else None
        self.report(sentences(why, spelt, leaving), [proof])
        if is_beaten and not drops_out:
            self.finish(others)
            return
        if drops_out:
            self.out.append(loser)
        self.dealer = self.next_in_play(self.dealer)
        self.start()

    def misfit(self, hand: Zone) -> int:
        """The first grabber had four of a kind, and has lost at most one of them with each pass since."""
        if self.is_over or not self.grabbers or hand is not self.hands[self.grabbers[0]]:
            return 0
        return max(len(SUITS) - self.passed_since_grab - most_alike(hand)[0], 0)

    def imagine(self, viewer: int, random: Random) -> None:
        if self.grabbers:
            self.winning_rank = most_alike(self.hands[self.grabbers[0]])[1]
