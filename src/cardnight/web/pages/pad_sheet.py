"""What a score pad's page asks of the server. A refusal is an ordinary reply, which has an `error`."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import msgspec
from fastapi import APIRouter, Path
from pydantic import BaseModel, Field
from starlette.responses import Response

from cardnight.engine.words.phrases import Voice, message_of
from cardnight.tables.errors import Refusal
from cardnight.tables.score_pads import changes
from cardnight.tables.score_pads.entries import Entry, row_with
from cardnight.tables.score_pads.sheet import ScoreSheet
from cardnight.tables.score_pads.storage import change_pad, load_pad
from cardnight.web.context import ThisVisit, Visit
from cardnight.web.pages.pad_shapes import Objection, Preview, Sheet, as_seen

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


class Stopping(BaseModel):
    is_stopped: bool


@router.get("/pads/{pad_id}/sheet")
async def look(pad_id: str, visit: ThisVisit) -> Response:
    return _sent(as_seen(await visit.read(load_pad, pad_id), visit.voice))


@router.patch("/pads/{pad_id}/sheet")
async def remove_or_bring_back(pad_id: str, body: Removal, visit: ThisVisit) -> Response:
    return await _changed(visit, pad_id, partial(changes.set_removed, body.is_removed))


@router.patch("/pads/{pad_id}/sheet/end")
async def stop_or_play_on(pad_id: str, body: Stopping, visit: ThisVisit) -> Response:
    return await _changed(visit, pad_id, partial(changes.set_stopped, body.is_stopped))


@router.post("/pads/{pad_id}/sheet/{at}/preview")
async def preview(pad_id: str, at: RowId, body: Draft, visit: ThisVisit) -> Response:
    sheet = await visit.read(load_pad, pad_id)
    say = Voice(sheet.names, language=visit.voice.language).say
    try:
        row = row_with(sheet, at, body.sides)
        sides = zip(sheet.lines(at, row.marks), row.marks, strict=True)
    except Refusal as objection:
        return _sent(Objection(say(message_of(objection))))
    working = [
        [] if marks is None else [(say(line.label), line.points) for line in lines] for lines, marks in sides
    ]
    return _sent(Preview(row.points, working))


@router.put("/pads/{pad_id}/sheet/{at}")
async def enter(pad_id: str, at: RowId, body: Entering, visit: ThisVisit) -> Response:
    return await _changed(visit, pad_id, partial(changes.enter, body.on(at), body.sides))


@router.post("/pads/{pad_id}/sheet/{at}/remove")
async def remove(pad_id: str, at: RowId, body: Writing, visit: ThisVisit) -> Response:
    return await _changed(visit, pad_id, partial(changes.remove, body.on(at)))


@router.post("/pads/{pad_id}/sheet/{at}/undo")
async def undo(pad_id: str, at: RowId, body: Undoing, visit: ThisVisit) -> Response:
    return await _changed(visit, pad_id, partial(changes.undo, body.on(at), body.change))


async def _changed(visit: Visit, pad_id: str, edit: Callable[[ScoreSheet], ScoreSheet]) -> Response:
    voice = visit.voice
    try:
        return _sent(as_seen(await visit.write(change_pad, pad_id, edit), voice))
    except changes.Conflict as conflict:
        return _sent(
            Objection(voice.say(message_of(conflict)), conflict.revision, as_seen(conflict.sheet, voice))
        )
    except Refusal as objection:
        return _sent(Objection(voice.say(message_of(objection))))


def _sent(reply: Sheet | Preview | Objection) -> Response:
    return Response(msgspec.json.encode(reply), media_type="application/json")
