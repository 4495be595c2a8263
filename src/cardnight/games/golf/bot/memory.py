"""What everyone at the table has seen of each seat's cards, and what its choices say of the rest."""

from math import sqrt
from statistics import fmean, pvariance
from typing import Final, final

from cardnight.engine.cards.cards import CLUBS, HIDDEN, RANKS, Card, card_of
from cardnight.engine.journal.events import Discarded, Event
from cardnight.engine.journal.memory import Memory
from cardnight.engine.rules.setup import Setup
from cardnight.games.golf.bot.habits import Habit
from cardnight.games.golf.events import DealtHole, Flipped, Swapped
from cardnight.games.golf.rules import PEEKED_PLACES, Golf
from cardnight.games.golf.scoring import Scoring

ONE_OF_EACH_RANK: Final = [card_of(rank, CLUBS) for rank in RANKS]
AVERAGE_CARD: Final = 5.43
HIGHEST: Final = 10
#: The ceiling of a card that not even its owner has seen.
UNSEEN: Final = HIGHEST + 1
#: The most that anyone gives up an unseen card for, or keeps rather than replace an unseen one.
_FAIR_CARD: Final = 5
#: By the points of a discard, the highest card that a seat could hold and still pass it over.
_IF_PASSED_OVER: Final = [2, 3, 3, 5, 8, 10, 10, 10, 10, 10, 10]


@final
class _Averages:
    """By ceiling, the mean and variance of the cards that are no higher."""

    def __init__(self, setup: Setup) -> None:
        scoring = setup.piece(Scoring)
        points = [scoring.points(card) for card in scoring.deck]
        groups = [[each for each in points if each <= ceiling] for ceiling in range(UNSEEN + 1)]
        self.means = [fmean(group) for group in groups]
        self.variances = [float(pvariance(group)) for group in groups]


@final
class Reading:
    """What the others would expect a seat's cards to count, how unsure that is, and the same of its worst."""

    def __init__(self, count: float, variance: float, worst: float) -> None:
        self.count: Final = count
        self.variance: Final = variance
        self.worst: Final = worst


@final
class SeenCards(Memory):
    """`shown` and `ceilings` are by seat, and then by place, counting from 0."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        scoring = self._scoring = setup.piece(Scoring)
        #: What each rank counts, from the ace up.
        self.points = [scoring.points(card) for card in ONE_OF_EACH_RANK]
        #: The cards that everyone has seen, and `HIDDEN` for the rest.
        self.shown = [[HIDDEN] * scoring.cards_each for _ in range(setup.players)]
        peeked = [scoring.has_knock and at + 1 in PEEKED_PLACES for at in range(scoring.cards_each)]
        #: The most that each card is likely to count, if its owner keeps the lower of any two.
        self.ceilings = [[HIGHEST if seen else UNSEEN for seen in peeked] for _ in range(setup.players)]
        #: Whether each seat's cards are as they were when it last chose not to knock.
        self.stood_pat = [False] * setup.players
        #: For each seat, the place of its latest swap, and the card that it knew to be there before.
        self._given_up = [(0, HIDDEN)] * setup.players
        self._has_had_a_turn = [False] * setup.players
        self.turns = 0
        self._top_discard = HIDDEN
        self._averages = setup.piece(_Averages)
        #: These are worked out when first asked for.
        self._readings: list[Reading | None] = [None] * setup.players
        self._habits: list[Habit] = []

    def observe(self, event: Event) -> None:
        if isinstance(event, Discarded):
            self._note_discard(event.seat, event.card, self._points(event.card), True)
            self.stood_pat[event.seat] = True
        elif isinstance(event, Swapped):
            seat, at, points = event.seat, event.place - 1, self._points(event.card)
            was_unseen = self.ceilings[seat][at] == UNSEEN
            ceiling = _FAIR_CARD + 1 if was_unseen else points
            # A card above its ceiling raises none of the others: keeping one to show would lure a knock.
            self._note_discard(seat, event.card, ceiling, event.replacement is HIDDEN)
            self.shown[seat][at], self.ceilings[seat][at] = event.replacement, max(ceiling - 1, 0)
            self.stood_pat[seat], self._given_up[seat] = False, (at, HIDDEN if was_unseen else event.card)
        elif isinstance(event, Flipped):
            self.shown[event.seat][event.place - 1] = event.card
            self.ceilings[event.seat][event.place - 1] = HIGHEST
            self._readings[event.seat] = None
        elif isinstance(event, DealtHole):
            self._top_discard = event.card

    def _note_discard(self, seat: int, card: Card, ceiling: int, has_drawn: bool) -> None:
        """A seat keeps nothing higher than it throws away, nor a card that the last discard would better."""
        if has_drawn and self._top_discard is not HIDDEN:
            ceiling = min(ceiling, _IF_PASSED_OVER[self._points(self._top_discard)])
        self.ceilings[seat] = [ceiling if ceiling < old < UNSEEN else old for old in self.ceilings[seat]]
        self._top_discard, self._readings[seat] = card, None
        self._has_had_a_turn[seat] = True
        self.turns += 1

    def _points(self, card: Card) -> int:
        return max(self._scoring.points(card), 0)

    def copy(self) -> "SeenCards":
        twin = SeenCards(self._setup)
        twin.shown = [cards.copy() for cards in self.shown]
        twin.ceilings = [ceilings.copy() for ceilings in self.ceilings]
        twin.stood_pat, twin._top_discard = self.stood_pat.copy(), self._top_discard
        twin._given_up, twin._has_had_a_turn = self._given_up.copy(), self._has_had_a_turn.copy()
        twin.turns, twin._readings, twin._habits = self.turns, self._readings.copy(), self._habits
        return twin

    def own_cards(self, table: Golf, seat: int) -> list[Card]:
        """A seat's cards as it knows them, even in a sample, where every card is in place."""
        ceilings = self.ceilings[seat]
        return [
            HIDDEN if ceilings[at] == UNSEEN else place.top for at, place in enumerate(table.places[seat])
        ]

    def cards_not_knocked_on(self, table: Golf, seat: int) -> list[Card] | None:
        """A seat's cards as it knew them when its latest turn began, if it has had one."""
        if not self._has_had_a_turn[seat]:
            return None
        cards, (at, card) = self.own_cards(table, seat), self._given_up[seat]
        if not self.stood_pat[seat]:
            cards[at] = card
        return cards

    def reading(self, seat: int) -> Reading:
        reading = self._readings[seat]
        if reading is None:
            reading = self._readings[seat] = self._read(seat)
        return reading

    def _read(self, seat: int) -> Reading:
        scoring, shown = self._scoring, self.shown[seat]
        count = variance = worst = 0.0
        for at, ceiling in enumerate(self.ceilings[seat]):
            card, doubt = shown[at], 0.0
            if card is HIDDEN:
                points, doubt = self._averages.means[ceiling], self._averages.variances[ceiling]
            else:
                points = (
                    0.0 if scoring.cancel(card, shown[scoring.partner(at)]) else float(scoring.points(card))
                )
            count += points
            variance += doubt
            # A seat replaces the worst of the cards that it knows, which is worse than their average.
            worst = max(worst, points if ceiling == UNSEEN else points + sqrt(doubt) / 2)
        return Reading(count, variance, worst)

    def guess_total(self, seat: int) -> float:
        return self.reading(seat).count

    def habit(self, table: Golf, seat: int) -> Habit:
        if not self._habits:
            self._habits = [Habit(table, each) for each in range(table.players)]
        return self._habits[seat]

    def lowest_rival(self, seat: int) -> int:
        rivals = [rival for rival in range(len(self.shown)) if rival != seat]
        return rivals[0] if len(rivals) == 1 else min(rivals, key=self.guess_total)

    def unseen_places(self, seat: int) -> int:
        return self.ceilings[seat].count(UNSEEN)
