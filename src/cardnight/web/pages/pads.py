"""The score pad, for playing with real cards. Anyone with a pad's link can follow it and write on it."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Path
from pydantic import BaseModel
from starlette.responses import Response

from cardnight.engine.info import GameInfo
from cardnight.games.catalogue import all_games
from cardnight.tables import pads
from cardnight.tables.errors import BadRequest, NotFound, Refusal
from cardnight.tables.names import person_name, told_apart
from cardnight.tables.score_sheet import ScoreSheet
from cardnight.tables.tokens import new_id
from cardnight.web.context import UNNAMED, StartingForm, ThisGame, ThisVisit, Visit
from cardnight.web.pages.choosing_rules import (
    member_room,
    options_in,
    player_count,
    remember_choice,
    rules_form,
)

router = APIRouter(include_in_schema=False)

HandNumber = Annotated[int, Path(ge=0)]


class Entry(BaseModel):
    """A hand, as totals or as what was tapped. With neither, the hand is removed."""

    version: int
    totals: list[str] | None = None
    marks: list[dict[str, Any]] | None = None


@router.get("/pads")
async def choose_game(visit: ThisVisit, room: str = "") -> Response:
    games = [info for info in all_games() if info.pad]
    return visit.page("pads.html", games=games, room=await member_room(visit, room))


@router.get("/pads/new/{game}")
async def set_up(info: ThisGame, visit: ThisVisit, room: str = "") -> Response:
    return await _set_up_page(visit, info, {"room": room})


@router.post("/pads/new/{game}")
async def open_pad(info: ThisGame, visit: ThisVisit, form: StartingForm) -> Response:
    info, room = _with_pad(info), await member_room(visit, form.get("room"))
    try:
        options = options_in(form, info)
        setup = info.setup(player_count(form, info, options), options, None)
        names: list[str] = []
        for seat in range(setup.players):
            names.append(
                told_apart(person_name(form.get(f"name-{seat}", ""), f"name for player {seat + 1}"), names)
            )
        await remember_choice(visit, info, room, form)
    except BadRequest as error:
        return await _set_up_page(visit, info, form, str(error))
    sheet = ScoreSheet(new_id(), info, setup, names, [], room_id=room.id if room else None)
    keeper = await visit.person() or await visit.go_by(UNNAMED)
    await visit.write(pads.open_pad, sheet, keeper.id)
    return visit.redirect(f"pads/{sheet.id}")


@router.get("/pads/{pad_id}")
async def pad_page(pad_id: str, visit: ThisVisit) -> Response:
    sheet = await visit.read(pads.load_pad, pad_id)
    return visit.page("pad.html", sheet=sheet, info=sheet.info)


@router.get("/pads/{pad_id}/scores.csv")
async def export(pad_id: str, visit: ThisVisit) -> Response:
    sheet = await visit.read(pads.load_pad, pad_id)
    headers = {"Content-Disposition": f'attachment; filename="{sheet.info.id}-scores.csv"'}
    return Response(pads.as_csv(sheet), media_type="text/csv", headers=headers)


@router.get("/pads/{pad_id}/sheet")
async def look(pad_id: str, visit: ThisVisit) -> dict[str, Any]:
    return _as_seen(await visit.read(pads.load_pad, pad_id))


@router.post("/pads/{pad_id}/sheet/{at}/preview")
async def preview(pad_id: str, at: HandNumber, entry: Entry, visit: ThisVisit) -> dict[str, Any]:
    sheet = await visit.read(pads.load_pad, pad_id)
    try:
        sides = sheet.lines_for(at, entry.marks or [])
    except Refusal as objection:
        return {"error": str(objection)}
    return {"lines": [[(line.label, line.points) for line in lines] for lines in sides]}


@router.put("/pads/{pad_id}/sheet/{at}")
async def enter(pad_id: str, at: HandNumber, entry: Entry, visit: ThisVisit) -> dict[str, Any]:
    def edit(sheet: ScoreSheet) -> ScoreSheet:
        if entry.marks is not None:
            return sheet.with_marks(at, entry.marks)
        return sheet.without(at) if entry.totals is None else sheet.with_totals(at, entry.totals)

    try:
        return _as_seen(await visit.write(pads.change_pad, pad_id, entry.version, edit))
    except Refusal as objection:
        return {"error": str(objection)}


def _as_seen(sheet: ScoreSheet) -> dict[str, Any]:
    sides = enumerate(zip(sheet.side_names, sheet.totals(), strict=True))
    return {
        "version": sheet.version,
        "noun": sheet.pad.HAND,
        "fields": [field._asdict() for field in sheet.pad.fields()],
        "sides": [
            {
                "name": name,
                "total": total,
                "has_won": at in sheet.winners,
                "note": "" if sheet.winners else sheet.pad.note(total),
            }
            for at, (name, total) in sides
        ],
        "hands": sheet.hands,
        "next": None if sheet.winners else sheet.next_hand,
        "status": sheet.status,
    }


def _with_pad(info: GameInfo) -> GameInfo:
    if info.pad is None:
        raise NotFound("score pad")
    return info


async def _set_up_page(visit: Visit, info: GameInfo, form: Mapping[str, str], error: str = "") -> Response:
    room = await member_room(visit, form.get("room"))
    values = {"info": info, "room": room, **await rules_form(visit, _with_pad(info), room, form)}
    return visit.page("new_pad.html", 400 if error else 200, error=error, **values)
