"""Score sheets as rows, and as a spreadsheet."""

import csv
import io
import time
import unicodedata
from collections.abc import Callable

from sqlalchemy import Connection, insert, select, update

from cardnight.engine.recording import setup_from_dict, setup_to_dict
from cardnight.games.catalogue import find_game
from cardnight.tables.errors import NotFound, Refusal
from cardnight.tables.rooms import load_room
from cardnight.tables.score_sheet import ScoreSheet
from cardnight.tables.store.schema import pad_players, pads
from cardnight.tables.tokens import is_id


def open_pad(sheet: ScoreSheet, keeper_id: str | None, connection: Connection) -> None:
    """A player who has a room member's name is taken to be that member."""
    row = {"id": sheet.id, "game": sheet.info.id, "setup": setup_to_dict(sheet.info, sheet.setup)}
    connection.execute(
        insert(pads), {**row, "room_id": sheet.room_id, "keeper_id": keeper_id, **_progress(sheet)}
    )
    members = [] if sheet.room_id is None else load_room(sheet.room_id, connection).members
    ids = {member.name.casefold(): member.id for member in members}
    players = [
        {
            "pad_id": sheet.id,
            "number": seat,
            "name": name,
            "person_id": ids.get(name.casefold()),
            "has_won": False,
        }
        for seat, name in enumerate(sheet.names)
    ]
    connection.execute(insert(pad_players), players)


def load_pad(pad_id: str, connection: Connection) -> ScoreSheet:
    row = connection.execute(select(pads).where(pads.c.id == pad_id)).one_or_none() if is_id(pad_id) else None
    if row is None:
        raise NotFound("score pad")
    names = connection.scalars(
        select(pad_players.c.name).where(pad_players.c.pad_id == pad_id).order_by("number")
    )
    info = find_game(row.game)
    return ScoreSheet(
        pad_id, info, setup_from_dict(info, row.setup), list(names), row.hands, row.version, row.room_id
    )


def change_pad(
    pad_id: str, version: int, edit: Callable[[ScoreSheet], ScoreSheet], connection: Connection
) -> ScoreSheet:
    before = load_pad(pad_id, connection)
    if before.version != version:
        raise Refusal(
            "Someone else has just changed the pad. Check it, and save again if this is still needed."
        )
    sheet = edit(before)
    connection.execute(update(pads).where(pads.c.id == pad_id), _progress(sheet))
    for side, (seats, total) in enumerate(zip(sheet.pad.sides, sheet.totals(), strict=True)):
        partners = update(pad_players).where(pad_players.c.pad_id == pad_id, pad_players.c.number.in_(seats))
        connection.execute(
            partners, {"has_won": side in sheet.winners, "final_score": total if sheet.winners else None}
        )
    return sheet


def as_csv(sheet: ScoreSheet) -> bytes:
    """With a byte order mark, without which Excel garbles names."""
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow([sheet.pad.HAND.title(), *map(_inert, sheet.side_names)])
    if sheet.setup.scores:
        rows.writerow(["Start", *sheet.totals(before=0)])
    rows.writerows([number, *hand["points"]] for number, hand in enumerate(sheet.hands, 1))
    rows.writerow(["Total", *sheet.totals()])
    return text.getvalue().encode("utf-8-sig")


def _inert(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and some split cells at semicolons."""
    parts = name.split(";")
    starts = [unicodedata.normalize("NFKC", part).lstrip(' "')[:1] for part in parts]
    return ";".join(
        f"'{part}" if start in ("=", "+", "-", "@") else part
        for part, start in zip(parts, starts, strict=True)
    )


def _progress(sheet: ScoreSheet) -> dict[str, object]:
    return {
        "hands": sheet.hands,
        "version": sheet.version,
        "is_over": bool(sheet.winners),
        "moved_at": time.time(),
    }
