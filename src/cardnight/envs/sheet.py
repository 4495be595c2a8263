"""A view as an array of numbers from -1 to 1. Nothing else goes into it but the seat's own picks.

Each view is written over the last. A part that would come out the same is left alone, so what the array
holds never depends on what it held before.
"""

from array import array
from functools import lru_cache
from typing import Any, Final, final

from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.game import View
from cardnight.engine.knowledge.knowledge import Knowledge
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.zones import Zone
from cardnight.envs.actions import Actions, Decision
from cardnight.envs.cells import Cells, blank_cells
from cardnight.envs.odds import Odds

_CARDS: Final = 53
_ZONE_SIZE: Final = 2 * _CARDS + 1
_BITS: Final = 14
_NUMBER_SIZE: Final = 1 + _BITS
#: Of a list that grows and shrinks, how many of the last entries are given.
_LAST_ENTRIES: Final = 10
_SOFTNESS: Final = 10
_MOST_ALIKE: Final = 6


@final
class Sheet:
    def __init__(self, blank: Rules, actions: Actions) -> None:
        zones = blank.zones if blank.deck else []
        shapes = {name: getattr(blank, name) for name in blank.public_facts()}
        sizes = {"seat": blank.players, "picked": actions.picks}
        sizes |= {f"zones/{zone.name}": _ZONE_SIZE for zone in zones}
        sizes |= {f"facts/{name}": _numbers_in(shape) * _NUMBER_SIZE for name, shape in shapes.items()}
        #: Where each part lies in the array.
        self.parts: dict[str, slice] = {}
        whole, start = blank_cells(sum(sizes.values())), 0
        cells: dict[str, Cells] = {}
        for name, size in sizes.items():
            self.parts[name], cells[name] = slice(start, start + size), whole.part(start, size)
            start += size
        self.memory = whole.memory
        self.mask = bytearray(len(actions.names))
        self._nothing_open = self.mask.copy()
        self._seat, self._picked = cells["seat"], cells["picked"]
        self._zones = [_ZonePart(cells[f"zones/{zone.name}"], blank.deck) for zone in zones]
        self._facts = [_FactPart(cells[f"facts/{name}"], name, shape) for name, shape in shapes.items()]

    def write(self, view: View, decision: Decision | None) -> None:
        self._seat.clear()
        self._seat.put(view.viewer, 1.0)
        self._picked.clear()
        self.mask[:] = self._nothing_open
        if decision is not None:
            for action in decision.open_actions():
                self.mask[action] = 1
            for pick in decision.picked:
                self._picked.put(pick, min(decision.picked.count(pick) / _MOST_ALIKE, 1.0))
        position = view.position
        for at, part in enumerate(self._zones):
            part.write(position.zones[at], view.knowledge)
        for fact in self._facts:
            fact.write(position)


@final
class _ZonePart:
    def __init__(self, cells: Cells, deck: tuple[Card, ...]) -> None:
        self._counts = cells.part(0, _CARDS)
        #: In a pile, how near each card is to the top. In a hand, how likely it is to be among the unknown.
        self._weights = cells.part(_CARDS, _CARDS)
        self._size = cells.part(2 * _CARDS, 1)
        self._pack_size = len(deck)
        self._most_twins = max([deck.count(card) for card in deck])
        self._odds = Odds(deck)
        self._cards: list[Card] = []

    def write(self, zone: Zone, knowledge: Knowledge) -> None:
        if zone.cards != self._cards:
            self._cards = zone.cards.copy()
            self._size.put(0, len(zone.cards) / self._pack_size)
            self._write_counts(zone)
            if not zone.is_hand:
                self._write_depths(zone)
        if zone.is_hand:
            self._weights.clear()
            if zone.holds(HIDDEN):
                for group in self._odds.groups(knowledge.slots[zone.index], knowledge.unplaced):
                    self._weights.put_each(group.cards, min(group.odds, 1.0))

    def _write_counts(self, zone: Zone) -> None:
        self._counts.clear()
        self._counts.put_each(zone.bits & ~HIDDEN.bit, 1 / self._most_twins)
        if self._most_twins > 1:
            for card in zone.cards:
                if card is not HIDDEN and (count := zone.count_of(card.bit)) > 1:
                    self._counts.put(card.index, count / self._most_twins)

    def _write_depths(self, zone: Zone) -> None:
        self._weights.clear()
        for place, card in enumerate(zone.cards):
            if card is not HIDDEN:
                self._weights.put(card.index, 1 / (len(zone.cards) - place))


@final
class _FactPart:
    def __init__(self, cells: Cells, name: str, shape: object) -> None:
        self._name = name
        #: The fact as it is before the deal, which fixes how many numbers it gives.
        self._shape = shape
        self._rows = [cells.part(row * _NUMBER_SIZE, _NUMBER_SIZE) for row in range(_numbers_in(shape))]
        self._numbers = [0] * len(self._rows)

    def write(self, position: Rules) -> None:
        self._write(getattr(position, self._name), self._shape, 0)

    def _write(self, fact: object, shape: object, row: int) -> int:
        """Gives the first row that is left for whatever follows."""
        if not isinstance(shape, list):
            self._put(row, _number(fact))
            return row + 1
        items: list[object] = fact if isinstance(fact, list) else []
        if shape:
            for at, inner in enumerate(shape):
                row = self._write(items[at] if at < len(items) else 0, inner, row)
            return row
        self._put(row, len(items))
        for back in range(1, _LAST_ENTRIES + 1):
            self._put(row + back, _number(items[-back]) if back <= len(items) else 0)
        return row + 1 + _LAST_ENTRIES

    def _put(self, row: int, number: int) -> None:
        if number != self._numbers[row]:
            self._numbers[row] = number
            self._rows[row].put_all(_spelt_out(number))


def _numbers_in(shape: object) -> int:
    if not isinstance(shape, list):
        return 1
    return sum([_numbers_in(inner) for inner in shape]) if shape else 1 + _LAST_ENTRIES


def _number(fact: Any) -> int:
    if isinstance(fact, int):
        return fact
    if isinstance(fact, Card):
        return 0 if fact is HIDDEN else fact.index + 1
    return len(fact) if isinstance(fact, list) else int(fact)


@lru_cache(maxsize=4096)
def _spelt_out(number: int) -> object:
    size = abs(number)
    return memoryview(array("f", [number / (size + _SOFTNESS), *[size >> bit & 1 for bit in range(_BITS)]]))
