"""A view as an array of numbers from -1 to 1. Nothing else goes into it but the seat's own picks."""

from typing import Any, Final, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.cards.pack import pack_of
from cardnight.engine.game import View
from cardnight.engine.rules.rules import Rules
from cardnight.envs.actions import Actions, Decision

Observation: TypeAlias = dict[str, NDArray[Any]]

_CARDS: Final = HIDDEN.index
_BITS: Final = np.arange(14)
#: Of a list that grows and shrinks, how many of the last entries are given.
_LAST_ENTRIES: Final = 10
_SOFTNESS: Final = 10
_MOST_ALIKE: Final = 6


class Observer:
    def __init__(self, blank: Rules) -> None:
        self.actions = Actions(blank.VERBS)
        self._shapes = {name: getattr(blank, name) for name in blank.public_facts()}
        self._copies = max([blank.deck.count(card) for card in blank.deck], default=1)
        self._pack = np.array([card.index for card in pack_of(blank.deck).cards], dtype=np.intp)
        self._zones = [zone.index for zone in blank.zones] if blank.deck else []
        sizes = {"seat": blank.players, "picked": self.actions.picks}
        sizes |= {f"zones/{blank.zones[at].name}": 2 * _CARDS + 1 for at in self._zones}
        for name, shape in self._shapes.items():
            sizes[f"facts/{name}"] = len(_numbers(shape, shape)) * (1 + len(_BITS))
        #: Where each part lies in the array.
        self.parts: dict[str, slice] = {}
        self._size = 0
        for name, size in sizes.items():
            self.parts[name] = slice(self._size, self._size + size)
            self._size += size

    def observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-1, 1, (self._size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions.names),), np.int8),
        )

    def observe(self, view: View, decision: Decision | None) -> Observation:
        """With no decision, the seat is not being asked, and no action is open."""
        array = np.zeros(self._size, np.float32)
        mask = np.zeros(len(self.actions.names), np.int8)
        array[view.viewer] = 1
        if decision is not None:
            mask[list(decision.open_actions())] = 1
            for pick in set(decision.picked):
                array[self.parts["picked"].start + pick] = min(decision.picked.count(pick) / _MOST_ALIKE, 1)
        for at in self._zones:
            if view.position.zones[at].cards:
                self._set_zone(array[self.parts[f"zones/{view.position.zones[at].name}"]], view, at)
        facts = [_numbers(getattr(view.position, name), shape) for name, shape in self._shapes.items()]
        numbers = np.array([number for fact in facts for number in fact])[:, None]
        rows = array[self.parts["facts/seat"].start :].reshape(len(numbers), -1)
        rows[:, :1] = numbers / (np.abs(numbers) + _SOFTNESS)
        rows[:, 1:] = np.abs(numbers) >> _BITS & 1
        return {"observation": array, "action_mask": mask}

    def _set_zone(self, part: NDArray[np.float32], view: View, at: int) -> None:
        zone = view.position.zones[at]
        size = len(zone.cards)
        part[-1] = size / len(self._pack)
        for place, card in enumerate(zone.cards):
            if card is not HIDDEN:
                part[card.index] = zone.cards.count(card) / self._copies
                part[_CARDS + card.index] = 0 if zone.is_hand else 1 / (size - place)
        if zone.is_hand and zone.holds(HIDDEN):
            masks = [slot.admits & view.knowledge.unplaced for slot in view.knowledge.slots[at]]
            for mask in set(masks) - {0}:
                as_bytes = np.frombuffer(mask.to_bytes(len(self._pack) // 8 + 1, "little"), np.uint8)
                cards = self._pack[np.flatnonzero(np.unpackbits(as_bytes, bitorder="little"))]
                np.add.at(part, _CARDS + cards, masks.count(mask) / len(cards))
            np.minimum(part, 1, out=part)


def _numbers(fact: object, shape: object) -> list[int]:
    """As many numbers as the fact gives in a position that has not been dealt."""
    if not isinstance(shape, list):
        return [_number(fact)]
    items = fact if isinstance(fact, list) else []
    if shape:
        pairs = [(items[at] if at < len(items) else 0, inner) for at, inner in enumerate(shape)]
        return [number for item, inner in pairs for number in _numbers(item, inner)]
    latest = [_number(item) for item in items[: -_LAST_ENTRIES - 1 : -1]]
    return [len(items), *latest, *[0] * (_LAST_ENTRIES - len(latest))]


def _number(fact: Any) -> int:
    if isinstance(fact, Card):
        return 0 if fact is HIDDEN else fact.index + 1
    return len(fact) if isinstance(fact, list) else int(fact)
