"""How cards have travelled, as one viewer saw it, for a table that animates them."""

from cardnight.engine.journal.trail import Transfer, includes
from cardnight.engine.knowledge.knowledge import zone_as_seen
from cardnight.engine.rules.tabletop import Tabletop
from cardnight.engine.scene.scene import Motion


def motions_between(before: Tabletop, after: Tabletop, viewer: int) -> list[Motion]:
    """If a new hand has begun in between, only its deal."""
    start = before.journal.trail.length if before.journal.page == after.journal.page else 0
    zones = after.zones
    motions: list[Motion] = []
    for trace in after.journal.trail.since(start):
        if isinstance(trace, Transfer):
            source = zone_as_seen(zones[trace.source], viewer)
            target = zone_as_seen(zones[trace.target], viewer)
            card = trace.card.text if includes(trace.viewers, viewer) else None
            if source != target:
                motions.append(Motion(zones[source].name, zones[target].name, card))
    return motions


def shows_something_new(before: Tabletop, after: Tabletop) -> bool:
    """Whether anything was shuffled, rolled or turned up in between, or a card came into new sight."""
    if after.journal.surprises != before.journal.surprises or after.journal.page != before.journal.page:
        return True
    traces = after.journal.trail.since(before.journal.trail.length)
    return any(
        isinstance(trace, Transfer) and trace.viewers != before.zones[trace.source].viewers
        for trace in traces
    )
