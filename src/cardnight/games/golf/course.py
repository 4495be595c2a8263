"""What both forms of Golf share: the deal, exchanging a card, and playing hole after hole."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import DECK_WITH_JOKERS, Card
from cardnight.engine.notation.grammar import Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Tally, total
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.games.golf.scoring import NO_KNOCK, Scoring

DRAW: Final = Verb("draw", does="draw from the stock", reveals=True)
DISCARD: Final = Verb("discard", does="throw away the card you drew", reveals=True)

_TWO_DECKS: Final = DECK_WITH_JOKERS * 2

#: The lines of the log that the bots read back.
DEALS: Final = "{who} deal[s] hole {0}, and turn[s] up {1}."
TAKES: Final = "{who} take[s] {0}."
SWAPS: Final = "{who} swap[s] {0} out of place {1}."
DISCARDS: Final = "{who} discard[s] {0}."


def take_verb(place: Number) -> Verb:
    return Verb("take", place, does="put the top discard in one of your places", reveals=True)


def swap_verb(place: Number) -> Verb:
    return Verb("swap", place, does="put the card you drew in one of your places", reveals=True)


class Course(Rules):
    """Each form brings its own `take` and `swap`, as they name a different number of places."""

    PUBLIC: ClassVar[tuple[str, ...]] = ("hole",)
    LOW_SCORE_WINS: ClassVar[bool] = True

    def __init__(self, setup: Setup, take: Verb, swap: Verb) -> None:
        super().__init__(setup, _TWO_DECKS)
        self.take = take
        self.swap = swap
        self.scoring = Scoring(setup)
        self.numbers = range(1, self.scoring.cards_each + 1)
        seats = range(setup.players)
        self.places = [[self.face_down(f"place{seat}-{number}") for number in self.numbers] for seat in seats]
        self.drawn = [self.hand(f"drawn{seat}", seat) for seat in seats]
        self.discards = self.face_up("discards")
        self.hole = 0
        self.knocker = NO_KNOCK

    def place(self, seat: int, number: int) -> Zone:
        return self.places[seat][number - 1]

    def cards_of(self, seat: int) -> list[Card]:
        return [place.top for place in self.places[seat]]

    def start(self) -> None:
        self.hole += 1
        self.gather_and_shuffle()
        for number in self.numbers:
            self.deal_hands([self.place(seat, number) for seat in range(self.players)], 1)
        self.stock.move_top(self.discards)
        self.say(DEALS, self.dealer, self.hole, self.discards.top)

    def apply(self, seat: int, move: Move) -> None:
        self.make(seat, move)
        if self.is_hole_over(seat):
            self._end_hole(self.how_it_ended(seat))

    def make(self, seat: int, move: Move) -> None:
        """The move alone. A playout stops short of scoring a hole and dealing the next."""
        raise NotImplementedError

    def is_hole_over(self, mover: int) -> bool:
        raise NotImplementedError

    def how_it_ended(self, mover: int) -> str:
        raise NotImplementedError

    def exchanges(self, seat: int) -> list[Move]:
        if self.drawn[seat].cards:
            return [*[self.swap(number=number) for number in self.numbers], DISCARD()]
        return [*[self.take(number=number) for number in self.numbers], DRAW()]

    def out_of_order(self, seat: int) -> str:
        """The refusal of a move that belongs to the other half of a turn."""
        if self.drawn[seat].cards:
            return "You have drawn a card: swap it for one of yours, or discard it."
        return "Draw a card first, or take the top discard."

    def draw(self, seat: int) -> None:
        self.draw_or_reshuffle(self.drawn[seat], self.discards)
        self.say("{who} draw[s] a card.", seat)

    def exchange(self, seat: int, move: Move) -> None:
        """Make a `take`, a `swap` or a `discard`."""
        if move.form is DISCARD:
            self.say(DISCARDS, seat, self.drawn[seat].move_top(self.discards))
            return
        place = self.place(seat, move.number)
        if move.form is self.take:
            self.say(TAKES, seat, self.discards.move_top_under(place))
        else:
            self.drawn[seat].move_top_under(place)
        self.say(SWAPS, seat, place.move_top(self.discards), move.number)

    def tallies(self) -> list[Tally]:
        """What the hole would score if it ended now."""
        return self.scoring.hole_tallies([self.cards_of(seat) for seat in range(self.players)], self.knocker)

    def _end_hole(self, how: str) -> None:
        tallies = self.tallies()
        for seat, tally in enumerate(tallies):
            self.scores[seat] += total(tally.lines)
        self.report(f"Hole {self.hole} of {self.scoring.holes}: {how}.", tallies)
        if winners := self.scoring.winners(self.scores, self.hole):
            for places in self.places:
                for place in places:
                    place.reveal()
            self.finish(winners)
        else:
            self.pass_deal()
            self.start()
