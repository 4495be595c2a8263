"""What a browser is sent: all that its viewer may see, so that no message depends on another."""

from dataclasses import dataclass, field
from typing import Any

from cardnight.engine.errors import IllegalMove
from cardnight.engine.events import SPECTATOR
from cardnight.engine.game import Game
from cardnight.engine.layout import Lens
from cardnight.engine.motions import motions_between
from cardnight.engine.phrases import Voice
from cardnight.tables.table import Table


@dataclass
class Viewpoint:
    """One browser's place at a table, and what it has in hand but has not sent."""

    seat: int | None
    helps: list[str] = field(default_factory=list)
    picks: list[str] = field(default_factory=list)
    tray: list[str] = field(default_factory=list)
    #: The prompt to which the tray and the picks are an answer.
    prompt: str = ""

    @property
    def viewer(self) -> int:
        return SPECTATOR if self.seat is None else self.seat


def shown_game(table: Table, viewpoint: Viewpoint) -> Game | None:
    """The game with the tray played. A tray that no longer fits is dropped."""
    game = table.state.game
    if viewpoint.prompt != table.state.prompt(viewpoint.viewer):
        viewpoint.tray = []
    if game is None or viewpoint.seat is None or not viewpoint.tray:
        return game
    try:
        return game.preview("; ".join(viewpoint.tray), viewpoint.seat)
    except IllegalMove:
        viewpoint.tray = []
        return game


def snapshot(table: Table, viewpoint: Viewpoint, game: Game | None) -> dict[str, Any]:
    state, seat, present = table.state, viewpoint.seat, table.present
    lens = Lens(Voice(state.names, seat), frozenset(viewpoint.helps))
    return {
        "type": "table",
        "seat": seat,
        "is_host": seat is not None and seat == state.host_seat,
        "seats": [
            {"name": each.name, "is_bot": each.bot is not None, "is_here": number in present}
            for number, each in enumerate(state.seats)
        ],
        "version": state.version(viewpoint.viewer),
        "prompt": state.prompt(viewpoint.viewer),
        "tray": viewpoint.tray,
        "picks": viewpoint.picks,
        "speed": state.speed,
        "results_read": None if seat is None else state.seats[seat].results_read,
        "readers": table.readers,
        "can_skip": seat is not None and state.only_bots_are_left(),
        "scene": None if game is None else game.view(seat).scene(lens, viewpoint.picks),
    }


def motions(before: Game | None, after: Game | None, viewer: int) -> list[dict[str, Any]]:
    if after is None:
        return []
    earlier = after.info.rules(after.table.setup) if before is None else before.table
    return [motion._asdict() for motion in motions_between(earlier, after.table, viewer)]
