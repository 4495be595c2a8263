"""Score sheets in the database."""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select, update

from cardnight.engine.recording import setup_from_dict, setup_to_dict
from cardnight.engine.rules.setup import Setup
from cardnight.games.catalogue import find_game
from cardnight.tables.errors import NotFound
from cardnight.tables.score_pads import blank
from cardnight.tables.score_pads.sheet import Change, Row, ScoreSheet
from cardnight.tables.store.schema import pad_players, pads
from cardnight.tables.tokens import is_id


class RemovedPad(NamedTuple):
    id: str
    game: str
    names: list[str]


def open_pad(
    sheet: ScoreSheet, person_ids: Sequence[str | None], keeper_id: str | None, connection: Connection
) -> None:
    """Stores a new pad. `person_ids` says to whom each seat's result is credited, if anyone."""
    row = {"id": sheet.id, "game": sheet.game, "room_id": sheet.room_id, "keeper_id": keeper_id}
    connection.execute(insert(pads), {**row, "is_over": False, **_progress(sheet)})
    players = [
        {"pad_id": sheet.id, "number": seat, "name": name, "person_id": person_ids[seat], "has_won": False}
        for seat, name in enumerate(sheet.names)
    ]
    connection.execute(insert(pad_players), players)


def load_pad(pad_id: str, connection: Connection) -> ScoreSheet:
    row = connection.execute(select(pads).where(pads.c.id == pad_id)).one_or_none() if is_id(pad_id) else None
    if row is None:
        raise NotFound("There is no such score pad; check that the whole link was copied.")
    if blank.title_of(row.game) is None:
        setup = setup_from_dict(find_game(row.game), row.setup)
    else:
        setup = Setup(row.setup["players"], row.setup["options"], None, 1)
    return ScoreSheet(
        pad_id,
        row.game,
        setup,
        _names(pad_id, connection),
        row.room_id,
        [Row(**hand) for hand in row.hands],
        [Change(each["row_id"], Row(**each["before"]), Row(**each["after"])) for each in row.changes],
        row.version,
        row.is_removed,
    )


def change_pad(pad_id: str, edit: Callable[[ScoreSheet], ScoreSheet], connection: Connection) -> ScoreSheet:
    before = load_pad(pad_id, connection)
    sheet = edit(before)
    if sheet is not before:
        progress = _progress(sheet)
        if sheet.is_removed != before.is_removed or sheet.names != before.names:
            # The result keeps its date, and so its place among the room's.
            del progress["moved_at"]
        connection.execute(update(pads).where(pads.c.id == pad_id), progress)
        _record_result(sheet, connection)
    return sheet


def has_outdated_result(sheet: ScoreSheet, connection: Connection) -> bool:
    """Whether the stored result differs from the sheet's, as it may if an older release worked it out."""
    query = select(pad_players.c.number, pad_players.c.has_won, pad_players.c.final_score)
    recorded = connection.execute(query.where(pad_players.c.pad_id == sheet.id))
    return {seat: (has_won, score) for seat, has_won, score in recorded} != _results(sheet)


def update_result(pad_id: str, connection: Connection) -> None:
    _record_result(load_pad(pad_id, connection), connection)


def removed_pads(keeper_id: str, room_id: str | None, connection: Connection) -> list[RemovedPad]:
    """The room's removed pads, or with no room, those that this person started. The latest come first."""
    whose = pads.c.keeper_id == keeper_id if room_id is None else pads.c.room_id == room_id
    query = select(pads.c.id, pads.c.game).where(whose, pads.c.is_removed).order_by(pads.c.moved_at.desc())
    found = connection.execute(query).all()
    return [RemovedPad(pad_id, game, _names(pad_id, connection)) for pad_id, game in found]


def _names(pad_id: str, connection: Connection) -> list[str]:
    query = select(pad_players.c.name).where(pad_players.c.pad_id == pad_id).order_by("number")
    return list(connection.scalars(query))


def _results(sheet: ScoreSheet) -> dict[int, tuple[bool, int | None]]:
    return {
        seat: (side in sheet.winners, sheet.totals()[side] if sheet.winners else None)
        for side, seats in enumerate(sheet.pad.sides)
        for seat in seats
    }


def _record_result(sheet: ScoreSheet, connection: Connection) -> None:
    connection.execute(update(pads).where(pads.c.id == sheet.id), {"is_over": bool(sheet.winners)})
    for seat, (has_won, score) in _results(sheet).items():
        player = update(pad_players).filter_by(pad_id=sheet.id, number=seat)
        connection.execute(player, {"name": sheet.names[seat], "has_won": has_won, "final_score": score})


def _progress(sheet: ScoreSheet) -> dict[str, Any]:
    info, setup = sheet.info, sheet.setup
    return {
        "setup": setup_to_dict(info, setup) if info else {"players": setup.players, "options": setup.options},
        "hands": [row._asdict() for row in sheet.rows],
        "changes": [
            {"row_id": row_id, "before": before._asdict(), "after": after._asdict()}
            for row_id, before, after in sheet.changes
        ],
        "version": sheet.version,
        "is_removed": sheet.is_removed,
        "moved_at": time.time(),
    }
