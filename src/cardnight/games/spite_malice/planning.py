"""Looking through the series of plays that a seat could make with the cards that it can see."""

from typing import Final, final

from cardnight.engine.cards import Card, CardSet
from cardnight.engine.moves import Move
from cardnight.games.spite_malice.centre import FULL_PILE, Fit, is_wild
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import DISCARD_PILES, GOAL, NEW, PLAY, PLAY_TOP

_MOST_POSITIONS: Final = 150

# What each thing is worth to a series of plays.
_GOAL_CARD: Final = 1000.0
_HAND_CARD: Final = 4.0
_WHOLE_HAND: Final = 6.0
_WILD_CARD: Final = -7.0
_BOTTLENECK: Final = 2.0
_FINISHED_PILE: Final = 3.0
#: A pile left ready for the next player's goal card, one card short of that, and two short.
_GIFTS: Final[tuple[float, ...]] = (-14.0, -7.0, -3.0)
#: A rival with this many more goal cards left is not worth holding up the game for.
_SAFE_LEAD: Final = 3


@final
class Planner:
    def __init__(self, table: SpiteAndMalice, seat: int) -> None:
        self._fit = table.fit
        self._most_piles = len(table.centre)
        self._goal = table.goals[seat].top
        #: The discard piles, and then each card of the hand as a heap of one.
        self._heaps = [pile.cards.copy() for pile in table.discards[seat]]
        self._heaps += [[card] for card in table.hands[seat].cards]
        #: The centre piles and their standings. The last of them is always one yet to be started.
        self._numbers = [*table.open_piles(), NEW]
        self._piles = [table.standing(number) for number in self._numbers]
        self._gifts = _gifts_by_height(table, seat)
        self._seen: set[object] = set()
        self._best_worth = -_GOAL_CARD
        self._best_start: Move | None = None

    def first_play(self) -> Move | None:
        """The start of the best series, or None if it is best to play nothing."""
        self._explore(None, 0.0)
        return self._best_start

    def _explore(self, start: Move | None, worth: float) -> None:
        position = (tuple([len(heap) for heap in self._heaps]), tuple(sorted(self._piles)))
        if position in self._seen or len(self._seen) == _MOST_POSITIONS:
            return
        self._seen.add(position)
        wants = self._wants()
        for at, wanted in enumerate(wants):
            if self._goal.bit & wanted:
                self._consider(start or PLAY_TOP.of((), (GOAL, self._numbers[at])), worth + _GOAL_CARD)
                return
        self._consider(start, worth + self._worth_of_stopping())
        for at, wanted in enumerate(wants):
            for source, heap in enumerate(self._heaps, 1):
                if heap and heap[-1].bit & wanted:
                    self._try(source, at, start or self._move(source, at), worth)

    def _wants(self) -> list[CardSet]:
        wants = [self._fit.cards(height, wilds) if height < FULL_PILE else 0 for height, wilds in self._piles]
        if len(wants) - wants.count(0) > self._most_piles:
            wants[-1] = 0
        return wants

    def _try(self, source: int, at: int, start: Move, worth: float) -> None:
        heap, piles = self._heaps[source - 1], self._piles
        card = heap.pop()
        height, wilds = piles[at]
        self._piles = [*piles] if height else [*piles, (0, 0)]
        self._piles[at] = (height + 1, wilds + int(bool(card.bit & self._fit.rationed)))
        self._explore(start, worth + _play_worth(card, height + 1, source not in DISCARD_PILES, self._fit))
        self._piles = piles
        heap.append(card)

    def _move(self, source: int, at: int) -> Move:
        if source in DISCARD_PILES:
            return PLAY_TOP.of((), (source, self._numbers[at]))
        return PLAY(self._heaps[source - 1][-1], self._numbers[at])

    def _worth_of_stopping(self) -> float:
        if not any(self._heaps[len(DISCARD_PILES) :]):
            # Five new cards are coming, so the piles will not stay as they are.
            return _WHOLE_HAND
        return sum([self._gifts[height] for height, _ in self._piles], 0.0)

    def _consider(self, start: Move | None, worth: float) -> None:
        if worth > self._best_worth:
            self._best_start, self._best_worth = start, worth


def _play_worth(card: Card, rank: int, is_from_hand: bool, fit: Fit) -> float:
    worth = _HAND_CARD if is_from_hand else 0.0
    if is_wild(card):
        worth += _WILD_CARD
    return worth + (_BOTTLENECK if rank in fit.never_wild else _FINISHED_PILE if rank == FULL_PILE else 0.0)


def _gifts_by_height(table: SpiteAndMalice, seat: int) -> list[float]:
    """What it costs to leave a centre pile at each height. The sooner a rival plays, the more it counts."""
    gifts = [0.0] * (FULL_PILE + 1)
    for order, rival in enumerate(table.round_from(seat)[1:], 1):
        goal = table.goals[rival].top
        lead = len(table.goals[rival]) - len(table.goals[seat])
        threat = max(1 - max(lead, 0) / _SAFE_LEAD, 0.0) / order
        for gap, gift in enumerate(_GIFTS, 1):
            if not is_wild(goal) and goal.rank > gap:
                gifts[goal.rank - gap] += gift * threat
    return gifts
