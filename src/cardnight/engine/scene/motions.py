"""How cards have travelled, as one viewer saw it, for a table that animates them."""

from typing import NamedTuple

from cardnight.engine.journal.trail import Transfer, includes
from cardnight.engine.knowledge.knowledge import zone_as_seen
from cardnight.engine.rules.tabletop import Tabletop


class Motion(NamedTuple):
    source: str
    target: str
    #: None for a card that travelled face down.
    card: str | None


def motions_between(before: Tabletop, after: Tabletop, viewer: int) -> list[Motion]:
    """If a new hand has begun in between, only its deal."""
    start = before.journal.events.length if before.journal.page == after.journal.page else 0
    zones = after.zones
    motions: list[Motion] = []
    for event in after.journal.events.since(start):
        if isinstance(event, Transfer):
            source = zone_as_seen(zones[event.source], viewer)
            target = zone_as_seen(zones[event.target], viewer)
            card = event.card.text if includes(event.viewers, viewer) else None
            if source != target:
                motions.append(Motion(zones[source].name, zones[target].name, card))
    return motions


def shows_something_new(before: Tabletop, after: Tabletop) -> bool:
    """Whether anything was shuffled, rolled or turned up in between, or a card came into new sight."""
    if after.journal.surprises != before.journal.surprises or after.journal.page != before.journal.page:
        return True
    events = after.journal.events.since(before.journal.events.length)
    return any(
        isinstance(event, Transfer) and event.viewers != before.zones[event.source].viewers
        for event in events
    )
