"""Who has asked for what, who remembers to ask back, and what each has drawn since it had none of a rank."""

from typing import Final, final

from cardnight.engine.ai.explanations import Explanations
from cardnight.engine.cards.cards import KING
from cardnight.engine.cards.randomness import Random
from cardnight.engine.journal.events import Drew, Event
from cardnight.engine.journal.memory import Memory
from cardnight.engine.rules.setup import Setup
from cardnight.games.go_fish.events import Asked, HadNone, HandedOver, LaidSet, Refilled
from cardnight.games.go_fish.rules import cards_dealt

#: An explanation is how often a seat holds a rank that another has asked for, and does not ask back.
_OVERLOOKED: Final = [0.03, 0.3, 0.8]
_AT_FIRST: Final = Explanations([0.6, 0.25, 0.15])
_ASKED_BACK: Final = [1 - rate for rate in _OVERLOOKED]
#: About the chance that an unseen card is not of a rank that someone else holds.
_MISS: Final = 0.93


@final
class Asks(Memory):
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        #: For each seat, the ranks that it has asked for and must still hold.
        self.held: list[list[int]] = [[] for _ in range(setup.players)]
        #: For each seat, the unseen cards that it has had from the stock, the deal included.
        self.drawn = [cards_dealt(setup)] * setup.players
        #: For each seat and rank, that count when the seat was last known to have none.
        self.drawn_when_lacking = [[0] * (KING + 1) for _ in range(setup.players)]
        #: The same when it last made a guess although another seat was known to hold the rank.
        self._drawn_when_passing = [[0] * (KING + 1) for _ in range(setup.players)]
        self._habits = [_AT_FIRST] * setup.players
        #: For the seat that was last asked: its draws since it had none, and those that it passed up.
        self._asked_draws = self._asked_passed_up = 0
        self.last_ask: Asked | None = None
        self._has_just_drawn = False
        #: A set that is laid from a new hand may leave a spare of its rank.
        self._is_dealing = True

    def observe(self, event: Event) -> None:
        if isinstance(event, Asked):
            self._note_ask(event)
        elif isinstance(event, HandedOver | HadNone):
            self._note_answer(event.seat, isinstance(event, HandedOver))
        elif isinstance(event, Drew):
            self.drawn[event.seat] += 1
        elif isinstance(event, Refilled):
            self.drawn[event.seat] += event.count
            self._is_dealing = True
        elif isinstance(event, LaidSet) and not self._is_dealing:
            self.drawn[event.seat] -= self._has_just_drawn  # that card went into the set
            self._has_none(event.seat, event.rank)
        self._has_just_drawn = isinstance(event, Drew)

    def copy(self) -> "Asks":
        twin = Asks(self._setup)
        twin.held = [ranks.copy() for ranks in self.held]
        twin.drawn = self.drawn.copy()
        twin.drawn_when_lacking = [counts.copy() for counts in self.drawn_when_lacking]
        twin._drawn_when_passing = [counts.copy() for counts in self._drawn_when_passing]
        twin.last_ask, twin._has_just_drawn = self.last_ask, self._has_just_drawn
        twin._is_dealing, twin._habits = self._is_dealing, self._habits.copy()
        twin._asked_draws, twin._asked_passed_up = self._asked_draws, self._asked_passed_up
        return twin

    def drawn_since_lacking(self, seat: int, rank: int) -> int:
        return self.drawn[seat] - self.drawn_when_lacking[seat][rank]

    def overlooks(self, seat: int) -> float:
        return self._habits[seat].mean(_OVERLOOKED)

    def might_overlook(self, seat: int, random: Random) -> float:
        """By one explanation, picked as often as it is likely."""
        return _OVERLOOKED[self._habits[seat].pick(random)]

    def likely_draws(self, seat: int, rank: int, overlooks: float) -> float:
        """Those draws, less the ones with which the seat would have asked back, and did not."""
        return self.drawn_since_lacking(seat, rank) - self._passed_up(seat, rank) * (1 - overlooks)

    def _passed_up(self, seat: int, rank: int) -> int:
        passing = min(self._drawn_when_passing[seat][rank], self.drawn[seat])
        return max(passing - self.drawn_when_lacking[seat][rank], 0)

    def _note_ask(self, ask: Asked) -> None:
        seat, other, rank = ask.seat, ask.other, ask.rank
        self.last_ask, self._is_dealing = ask, False
        is_sure = rank in self.held[other]
        self._asked_draws = self.drawn_since_lacking(other, rank)
        self._asked_passed_up = 0 if is_sure else self._passed_up(other, rank)
        if rank not in self.held[seat]:
            self.held[seat].append(rank)
        if is_sure:
            self._habits[seat] = self._habits[seat].after(_ASKED_BACK)
        else:
            self._note_guess(seat)
        self._has_none(other, rank)

    def _note_answer(self, seat: int, has_one: bool) -> None:
        """A seat that turns out to have a rank for which it did not ask back has probably overlooked it."""
        draws, passed_up = self._asked_draws, self._asked_passed_up
        if passed_up:
            lacks = [_MISS ** (draws - passed_up * (1 - rate)) for rate in _OVERLOOKED]
            self._habits[seat] = self._habits[seat].after([1 - each for each in lacks] if has_one else lacks)

    def _note_guess(self, seat: int) -> None:
        for other, ranks in enumerate(self.held):
            if other != seat:
                for rank in ranks:
                    self._drawn_when_passing[seat][rank] = self.drawn[seat]

    def _has_none(self, seat: int, rank: int) -> None:
        if rank in self.held[seat]:
            self.held[seat].remove(rank)
        self.drawn_when_lacking[seat][rank] = self.drawn[seat]
