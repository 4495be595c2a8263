"""What a score pad's page asks of the server. A refusal is an ordinary reply, which has an `error`."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from cardnight.tables.errors import Refusal
from cardnight.tables.score_pads import changes
from cardnight.tables.score_pads.entries import Entry, row_with
from cardnight.tables.score_pads.sheet import Change, ScoreSheet
from cardnight.tables.score_pads.storage import change_pad, load_pad
from cardnight.web.context import ThisVisit, Visit

router = APIRouter(include_in_schema=False)

RowId = Annotated[int, Path(ge=0)]


class Draft(BaseModel):
    sides: list[Entry]


class Writing(BaseModel):
    revision: str = Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")
    seen: list[str]

    def on(self, row_id: int) -> changes.Attempt:
        return changes.Attempt(row_id, self.revision, self.seen)


class Entering(Draft, Writing):
    pass


class Undoing(Writing):
    change: str


class Removal(BaseModel):
    is_removed: bool


@router.get("/pads/{pad_id}/sheet")
async def look(pad_id: str, visit: ThisVisit) -> dict[str, Any]:
    return _as_seen(await visit.read(load_pad, pad_id))


@router.patch("/pads/{pad_id}/sheet")
async def remove_or_bring_back(pad_id: str, body: Removal, visit: ThisVisit) -> dict[str, Any]:
    return await _changed(visit, pad_id, partial(changes.set_removed, body.is_removed))


@router.post("/pads/{pad_id}/sheet/{at}/preview")
async def preview(pad_id: str, at: RowId, body: Draft, visit: ThisVisit) -> dict[str, Any]:
    sheet = await visit.read(load_pad, pad_id)
    try:
        row = row_with(sheet, at, body.sides)
        sides = zip(sheet.lines(at, row.marks), row.marks, strict=True)
    except Refusal as objection:
        return {"error": str(objection)}
    working = [
        [] if marks is None else [(str(line.label), line.points) for line in lines] for lines, marks in sides
    ]
    return {"points": row.points, "lines": working}


@router.put("/pads/{pad_id}/sheet/{at}")
async def enter(pad_id: str, at: RowId, body: Entering, visit: ThisVisit) -> dict[str, Any]:
    return await _changed(visit, pad_id, partial(changes.enter, body.on(at), body.sides))


@router.post("/pads/{pad_id}/sheet/{at}/remove")
async def remove(pad_id: str, at: RowId, body: Writing, visit: ThisVisit) -> dict[str, Any]:
    return await _changed(visit, pad_id, partial(changes.remove, body.on(at)))


@router.post("/pads/{pad_id}/sheet/{at}/undo")
async def undo(pad_id: str, at: RowId, body: Undoing, visit: ThisVisit) -> dict[str, Any]:
    return await _changed(visit, pad_id, partial(changes.undo, body.on(at), body.change))


async def _changed(visit: Visit, pad_id: str, edit: Callable[[ScoreSheet], ScoreSheet]) -> dict[str, Any]:
    try:
        return _as_seen(await visit.write(change_pad, pad_id, edit))
    except changes.Conflict as conflict:
        return {"error": str(conflict), "unseen": conflict.revision, "sheet": _as_seen(conflict.sheet)}
    except Refusal as objection:
        return {"error": str(objection)}


def _as_seen(sheet: ScoreSheet) -> dict[str, Any]:
    sides = enumerate(zip(sheet.side_names, sheet.totals(), strict=True))
    return {
        "version": sheet.version,
        "is_removed": sheet.is_removed,
        "noun": sheet.pad.HAND,
        "fields": [
            field._asdict() | {"label": str(field.label), "next_group": str(field.next_group)}
            for field in sheet.pad.fields()
        ],
        "is_tapped_together": sheet.pad.IS_TAPPED_TOGETHER,
        "sides": [
            {
                "name": name,
                "total": total,
                "has_won": at in sheet.winners,
                "note": "" if sheet.winners else str(sheet.pad.note(total)),
            }
            for at, (name, total) in sides
        ],
        "hands": [
            {
                "id": row_id,
                "revision": row.revision,
                "points": row.points,
                "marks": row.marks,
                "counted": sheet.counted(row_id),
                "doubt": sheet.doubt(row_id),
            }
            for row_id, row in sheet.hands.items()
        ],
        "changes": [_change_as_seen(change, sheet) for change in reversed(sheet.changes)],
        "next": sheet.next_row,
        "status": sheet.status,
    }


def _change_as_seen(change: Change, sheet: ScoreSheet) -> dict[str, Any]:
    return {
        "id": change.after.revision,
        "text": changes.described(change, sheet),
        "hand": change.row_id,
        "hand_revision": sheet.rows[change.row_id].revision,
        "can_undo": changes.can_undo(change, sheet),
    }
