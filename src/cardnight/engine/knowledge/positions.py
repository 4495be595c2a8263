"""A position, and what a viewer knows of it, as plain data."""

from collections import Counter
from itertools import groupby
from operator import index
from typing import Any

from cardnight.engine.cards.cards import HIDDEN, Card, card_named, in_order
from cardnight.engine.journal.chain import Chain, chain_of
from cardnight.engine.journal.trail import EVERYONE, SPECTATOR
from cardnight.engine.knowledge.knowledge import Knowledge, Slot, known
from cardnight.engine.rules.results import result_from_dict, result_to_dict
from cardnight.engine.rules.rules import Rules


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
        fact = _revived(data["facts"][name])
        if isinstance(getattr(table, name), Chain) and isinstance(fact, list):
            fact = chain_of(fact)
        _expect(isinstance(fact, type(getattr(table, name))), f"Its '{name}' is of the wrong kind.")
        setattr(table, name, fact)
    seats = range(table.players)
    _expect(all(seat in seats for seat in (table.seat, *table.winners)), "It names a seat that is not there.")
    _expect([type(score) for score in table.scores] == [int] * table.players, "It lacks a score.")
    for zone in table.zones:
        zone.fill([_revived(text) for text in data["zones"].get(zone.name, ())])
        zone.viewers = index(data["revealed"].get(zone.name, zone.viewers))
        _expect(EVERYONE <= zone.viewers < 1 << SPECTATOR, "It names a seat that is not there.")
    cards = [card for zone in table.zones for card in zone.cards]
    # Only a view, which says what they could be, may leave cards unknown.
    named = [card for card in cards if card is not HIDDEN or "could_be" not in data]
    _expect(
        len(cards) == len(table.deck) and Counter(named) <= Counter(table.deck),
        f"It does not have the game's {len(table.deck)} cards.",
    )
    table.result = None if data["result"] is None else result_from_dict(data["result"], table.scores)
    table.results = () if table.result is None else (table.result,)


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
        counted = runs.get(zone.name, ())
        hidden = zone.cards.count(HIDDEN)
        _expect(sum([abs(count) for count, _ in counted]) == hidden, f"It miscounts {zone.name}.")
        masks = [int(mask, 16) for count, mask in counted for _ in range(count)][::-1]
        for mask in masks:
            unplaced |= mask
        cards = in_order(zone.cards) if zone.is_hand else zone.cards
        slots.append([Slot(HIDDEN, masks.pop()) if card is HIDDEN else known(card) for card in cards])
    _expect(0 <= unplaced < 1 << len(table.deck), "It allows for cards that are not in the game.")
    return Knowledge(slots, unplaced, 0, 0)


def _expect(holds: bool, trouble: str) -> None:
    if not holds:
        raise ValueError(trouble)


def _plain(fact: object) -> object:
    if isinstance(fact, Chain):
        return _plain(fact.since(0))
    if isinstance(fact, Card):
        return None if fact is HIDDEN else fact.text
    return [_plain(item) for item in fact] if isinstance(fact, list) else fact


def _revived(fact: object) -> Any:
    if fact is None or isinstance(fact, str):
        return HIDDEN if fact is None else card_named(fact)
    return [_revived(item) for item in fact] if isinstance(fact, list) else fact
