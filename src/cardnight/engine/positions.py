"""A position, and what a viewer knows of it, as plain data."""

from itertools import groupby
from typing import Any

from cardnight.engine.cards import HIDDEN, Card, card_named
from cardnight.engine.knowledge import Knowledge, Slot, known
from cardnight.engine.results import result_from_dict, result_to_dict
from cardnight.engine.rules import Rules


def position_to_dict(table: Rules, facts: tuple[str, ...]) -> dict[str, Any]:
    """Empty zones are left out, and a card that is not known is None."""
    return {
        "facts": {name: _plain(getattr(table, name)) for name in facts},
        "zones": {zone.name: _plain(zone.cards) for zone in table.zones if zone.cards},
        "revealed": {zone.name: zone.viewers for zone in table.zones if zone.viewers != zone.viewers_at_deal},
        "result": None if table.result is None else result_to_dict(table.result),
    }


def load_position(table: Rules, facts: tuple[str, ...], data: dict[str, Any]) -> None:
    """Set up a blank table as `position_to_dict` described it."""
    for name in facts:
        setattr(table, name, _revived(data["facts"][name]))
    for zone in table.zones:
        zone.cards = [_revived(text) for text in data["zones"].get(zone.name, ())]
        zone.viewers = data["revealed"].get(zone.name, zone.viewers)
    if sum([len(zone.cards) for zone in table.zones]) != len(table.deck):
        raise ValueError(f"it does not have the game's {len(table.deck)} cards")
    table.result = None if data["result"] is None else result_from_dict(data["result"])


def knowledge_to_dict(table: Rules, knowledge: Knowledge) -> dict[str, Any]:
    """For each zone's hidden cards in order, runs of `[how many, what each could be as a hex mask]`."""
    runs = {}
    for zone, slots in zip(table.zones, knowledge.slots, strict=True):
        masks = [slot.admits & knowledge.unplaced for slot in slots if slot.card is HIDDEN]
        if masks:
            runs[zone.name] = [[len(list(run)), hex(mask)] for mask, run in groupby(masks)]
    return runs


def knowledge_from_dict(table: Rules, runs: dict[str, Any]) -> Knowledge:
    slots: list[list[Slot]] = []
    unplaced = 0
    for zone in table.zones:
        masks = [int(mask, 16) for count, mask in runs.get(zone.name, ()) for _ in range(count)][::-1]
        for mask in masks:
            unplaced |= mask
        slots.append([Slot(HIDDEN, masks.pop()) if card is HIDDEN else known(card) for card in zone.cards])
    return Knowledge(slots, unplaced, 0, 0)


def _plain(fact: object) -> object:
    if isinstance(fact, Card):
        return None if fact is HIDDEN else fact.text
    return [_plain(item) for item in fact] if isinstance(fact, list) else fact


def _revived(fact: object) -> Any:
    if fact is None or isinstance(fact, str):
        return HIDDEN if fact is None else card_named(fact)
    return [_revived(item) for item in fact] if isinstance(fact, list) else fact
