"""Which form of Golf a set-up calls for."""

from typing import Any

from cardnight.engine.rules.setup import Setup
from cardnight.engine.scene.layout import Layout, Lens
from cardnight.games.golf.course import Course
from cardnight.games.golf.layout import GolfLayout, SixCardLayout
from cardnight.games.golf.rules import Golf
from cardnight.games.golf.six_cards import SixCardGolf


def rules_for(setup: Setup) -> Course:
    return Golf(setup) if setup.number("cards") == 4 else SixCardGolf(setup)


def layout_for(table: Golf | SixCardGolf, viewer: int, lens: Lens) -> Layout[Any]:
    return GolfLayout(table, viewer, lens) if isinstance(table, Golf) else SixCardLayout(table, viewer, lens)
