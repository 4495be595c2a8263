"""A beginner's memory."""

from cardnight.engine.cards.cards import HIDDEN
from cardnight.engine.game import View
from cardnight.engine.rules.rules import Rules


def in_sight(view: View) -> Rules:
    """The view's table, less the cards that it saw go into other hands."""
    table = view.position.copy()
    for zone in table.zones:
        if zone.is_hand and not zone.is_visible_to(view.viewer):
            zone.fill([HIDDEN] * len(zone.cards))
    return table
