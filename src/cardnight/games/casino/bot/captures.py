"""The best that a card of each value could take from some loose cards. Sets of values have a bit for each."""

from typing import Final, final

from cardnight.engine.cards.cards import ACE, DECK, KING, SPADES, Card, CardSet, of_rank, of_suit, size_of
from cardnight.games.casino.scoring import BIG_CASINO, LITTLE_CASINO, points

#: Roughly what one more card, and one more spade, add to the chance of the majorities, in points.
_CARD: Final = 0.2
_SPADE: Final = 0.17
ALL_SPADES: Final = of_suit(SPADES)
_PRIZES: Final = of_rank(ACE) | BIG_CASINO.bit | LITTLE_CASINO.bit
WORTHS: Final = [points(card) + _CARD + (_SPADE if card.suit == SPADES else 0.0) for card in DECK]

_BEST_FIRST: Final = sorted(DECK, key=lambda card: -WORTHS[card.index])
#: A crowded table has thousands of groups. Those of the best cards are found first.
_MOST_GROUPS: Final = 120
_USUAL_TABLE: Final = 5
_MOST_REMEMBERED: Final = 8000


def points_in(cards: CardSet) -> int:
    return size_of(cards & _PRIZES) + (points(BIG_CASINO) - 1 if cards & BIG_CASINO.bit else 0)


def worth_of(cards: CardSet) -> float:
    return points_in(cards) + _CARD * size_of(cards) + _SPADE * size_of(cards & ALL_SPADES)


def crowding(loose: CardSet) -> float:
    """Roughly how many times longer than usual it takes to weigh the moves at a table with these cards."""
    times = max(size_of(loose) / _USUAL_TABLE, 1.0)
    return times * times


@final
class Captures:
    """Each list has an entry for each value. A haul is all the groups that one card takes."""

    def __init__(self, loose: CardSet, highest: int) -> None:
        #: The best single group, and the best haul of separate groups with its worth.
        self.groups: list[CardSet] = [0] * (KING + 1)
        self.hauls: list[CardSet] = [0] * (KING + 1)
        self.worths = [0.0] * (KING + 1)
        #: The values that take anything, the richest first; and the same as a set.
        self.values: list[int] = []
        self.value_set = 0
        self._sets: list[CardSet] = []
        self._sums: list[int] = []
        self._set_worths: list[float] = []
        for card in _BEST_FIRST:
            if card.bit & loose:
                self._add(card, highest)
        for value in range(ACE, KING + 1):
            if self.value_set >> value & 1:
                self._pack(value, value <= highest)

    def _add(self, card: Card, highest: int) -> None:
        worth = WORTHS[card.index]
        for at in range(len(self._sets) if card.rank < highest else 0):
            if self._sums[at] + card.rank <= highest and len(self._sets) < _MOST_GROUPS:
                self._keep(
                    self._sets[at] | card.bit, self._sums[at] + card.rank, self._set_worths[at] + worth
                )
        self._keep(card.bit, card.rank, worth)

    def _keep(self, group: CardSet, value: int, worth: float) -> None:
        self._sets.append(group)
        self._sums.append(value)
        self._set_worths.append(worth)
        self.value_set |= 1 << value

    def _pack(self, value: int, takes_several: bool) -> None:
        """Start from each group in turn, and add any other that fits."""
        groups = [at for at, total in enumerate(self._sums) if total == value]
        best_group = 0.0
        for first in groups:
            haul, worth = self._sets[first], self._set_worths[first]
            if worth > best_group:
                self.groups[value], best_group = haul, worth
            for other in groups:
                if takes_several and not haul & self._sets[other]:
                    haul |= self._sets[other]
                    worth += self._set_worths[other]
            if worth > self.worths[value]:
                self.hauls[value], self.worths[value] = haul, worth
        at = len(self.values)
        while at and self.worths[self.values[at - 1]] < self.worths[value]:
            at -= 1
        self.values.insert(at, value)


_remembered: Final[dict[int, Captures]] = {}


def captures_from(loose: CardSet, highest: int) -> Captures:
    key = loose << 4 | highest
    captures = _remembered.get(key)
    if captures is None:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        captures = _remembered[key] = Captures(loose, highest)
    return captures
