"""9 Hole Golf: four face-down cards each, to be swapped for lower ones before someone knocks."""

from typing import ClassVar, Final

from cardnight.engine.cards import DECK_WITH_JOKERS
from cardnight.engine.grammar import Number
from cardnight.engine.moves import Move, Verb
from cardnight.engine.phrases import who
from cardnight.engine.results import total
from cardnight.engine.rules import Rules
from cardnight.engine.setup import Setup
from cardnight.engine.zones import Zone
from cardnight.games.golf.scoring import KNOCK_PENALTY, NO_KNOCK, Scoring

PLACES: Final[tuple[int, ...]] = (1, 2, 3, 4)
PEEKED_PLACES: Final = (3, 4)
HOLES: Final = 9

_PLACE: Final = Number("place", 1, len(PLACES))
PEEK: Final = Verb("peek", does="look at your bottom two cards", reveals=True)
TAKE: Final = Verb("take", _PLACE, does="put the top discard in one of your places", reveals=True)
DRAW: Final = Verb("draw", does="draw from the stock", reveals=True)
SWAP: Final = Verb("swap", _PLACE, does="put the card you drew in one of your places", reveals=True)
DISCARD: Final = Verb("discard", does="throw away the card you drew", reveals=True)
KNOCK: Final = Verb("knock", does="end the hole after one more turn each")

_TWO_DECKS: Final = DECK_WITH_JOKERS * 2


class Golf(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PEEK, TAKE, DRAW, SWAP, DISCARD, KNOCK)
    PUBLIC: ClassVar[tuple[str, ...]] = ("hole", "has_peeked", "knocker")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, _TWO_DECKS)
        self.scoring = Scoring(setup)
        seats = range(setup.players)
        self.places = [[self.face_down(f"place{seat}-{number}") for number in PLACES] for seat in seats]
        self.drawn = [self.hand(f"drawn{seat}", seat) for seat in seats]
        self.discards = self.face_up("discards")
        self.hole = 0
        self.has_peeked = [False] * setup.players
        self.knocker = NO_KNOCK

    def place(self, seat: int, number: int) -> Zone:
        return self.places[seat][number - 1]

    def start(self) -> None:
        self.hole += 1
        self.has_peeked = [False] * self.players
        self.knocker = NO_KNOCK
        self.gather_and_shuffle()
        for number in PLACES:
            self.deal_hands([self.place(seat, number) for seat in range(self.players)], 1)
        self.stock.move_top(self.discards)
        self.say("{who} deal[s] hole {0}, and turn[s] up {1}.", self.dealer, self.hole, self.discards.top)

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        if not self.has_peeked[seat]:
            return [PEEK()]
        if self.drawn[seat].cards:
            return [*[SWAP(number=number) for number in PLACES], DISCARD()]
        moves = [*[TAKE(number=number) for number in PLACES], DRAW()]
        return [*moves, KNOCK()] if self.knocker == NO_KNOCK else moves

    def refusal(self, seat: int, move: Move) -> str | None:
        if seat != self.seat:
            return self.not_your_turn()
        if move in self.moves(seat):
            return None
        if not self.has_peeked[seat]:
            return "Your first turn of a hole starts with a peek at your bottom two cards."
        if move.form is PEEK:
            return "You get only one peek in a hole."
        if self.drawn[seat].cards:
            return "You have drawn a card: swap it for one of yours, or discard it."
        if move.form is KNOCK:
            return f"{who(self.knocker)} [have|has] already knocked."
        return "Draw a card first, or take the top discard."

    def apply(self, seat: int, move: Move) -> None:
        if move.form is PEEK:
            self.has_peeked[seat] = True
            for number in PEEKED_PLACES:
                self.place(seat, number).reveal(1 << seat)
            self.say("{who} peek[s].", seat)
        elif move.form is DRAW:
            self.draw_or_reshuffle(self.drawn[seat], self.discards)
            self.say("{who} draw[s] a card.", seat)
        else:
            self._last_move_of_turn(seat, move)
            self._end_turn(seat)

    def _last_move_of_turn(self, seat: int, move: Move) -> None:
        if move.form is KNOCK:
            self.knocker = seat
            self.say("{who} knock[s]. Everyone else has one more turn.", seat)
            return
        if move.form is DISCARD:
            self.say("{who} discard[s] {0}.", seat, self.drawn[seat].move_top(self.discards))
            return
        place = self.place(seat, move.number)
        if move.form is TAKE:
            self.say("{who} take[s] {0}.", seat, self.discards.move_top_under(place))
        else:
            self.drawn[seat].move_top_under(place)
        self.say("{who} swap[s] {0} out of place {1}.", seat, place.move_top(self.discards), move.number)

    def _end_turn(self, seat: int) -> None:
        for number in PEEKED_PLACES:
            self.place(seat, number).conceal()
        self.pass_turn()
        if self.seat == self.knocker:
            self._score_hole()

    def _score_hole(self) -> None:
        tallies = self.scoring.hole_tallies(
            [[place.top for place in places] for places in self.places], self.knocker
        )
        for seat, tally in enumerate(tallies):
            self.scores[seat] += total(tally.lines)
        verdict = (
            "but [were|was] beaten"
            if tallies[self.knocker].lines[-1].points == KNOCK_PENALTY
            and len(tallies[self.knocker].lines) > 1
            else "and nobody was lower"
        )
        self.report(
            f"Hole {self.hole} of {self.scoring.holes}: {who(self.knocker)} knocked, {verdict}.", tallies
        )
        winners = self.scoring.winners(self.scores, self.hole)
        if not winners:
            self.pass_deal()
            self.start()
            return
        for places in self.places:
            for place in places:
                place.reveal()
        self.finish(winners)
