"""A room's saved sets of rules: looking at one, changing it, and exporting and importing it as a file."""

from collections.abc import Mapping
from pathlib import PurePath
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Request
from starlette.datastructures import UploadFile
from starlette.responses import Response

from cardnight.engine.info import GameInfo
from cardnight.engine.words.phrases import Phrase, message_of
from cardnight.games.catalogue import find_game
from cardnight.rule_sets import RuleSet, read_rule_set, why_unplayable, write_rule_set
from cardnight.tables.errors import BadRequest, refusing_bad_values
from cardnight.tables.rooms import saved_rules
from cardnight.web.context import Form, ThisVisit, Visit
from cardnight.web.pages.choosing_rules import fields_for, options_in, rules_form
from cardnight.web.pages.rooms.access import ThisMember, checked_room
from cardnight.web.pages.shelves import games_in_order

router = APIRouter(include_in_schema=False)


@router.get("/r/{room_id}/house-rules")
async def every_set(member: ThisMember, visit: ThisVisit) -> Response:
    rule_sets = await visit.read(saved_rules.sets_in, member.room.id)
    return visit.page("room/house_rules.html", room=member.room, rule_sets=rule_sets)


@router.get("/r/{room_id}/rules")
async def show(room_id: str, visit: ThisVisit, rules: str = "") -> Response:
    return await _page(visit, room_id, rules)


@router.post("/r/{room_id}/rules/rename")
async def rename(room_id: str, visit: ThisVisit, form: Form) -> Response:
    old, typed = (await saved_set(visit, room_id, form.get("rules", ""))).name, form.get("name", "")
    try:
        name = await visit.write(saved_rules.rename, room_id, old, typed)
    except BadRequest as error:
        return await _page(visit, room_id, old, typed, message_of(error))
    return _back_to(visit, room_id, name, renamed="yes")


@router.get("/r/{room_id}/rules/game")
async def game_form(room_id: str, visit: ThisVisit, rules: str = "", game: str = "") -> Response:
    saved, info = await saved_set(visit, room_id, rules), _game(game)
    return await _game_page(visit, room_id, saved, info, fields_for(info, saved.games.get(info.id, {})))


@router.post("/r/{room_id}/rules/game")
async def change_game(room_id: str, visit: ThisVisit, form: Form) -> Response:
    saved, info = await saved_set(visit, room_id, form.get("rules", "")), _game(form.get("game", ""))
    changed = RuleSet(saved.name)
    try:
        options = options_in(form, info)
    except BadRequest as error:
        return await _game_page(visit, room_id, saved, info, form, message_of(error))
    if reason := why_unplayable(info, options):
        return await _game_page(visit, room_id, saved, info, form, reason)
    changed.set_options(info, options)
    await visit.write(saved_rules.keep, room_id, changed)
    return _back_to(visit, room_id, saved.name, saved=info.id)


@router.post("/r/{room_id}/rules/leave-out")
async def leave_out(room_id: str, visit: ThisVisit, form: Form) -> Response:
    saved = await saved_set(visit, room_id, form.get("rules", ""))
    await visit.write(saved_rules.leave_out, room_id, saved.name, form.get("game", ""))
    return _back_to(visit, room_id, saved.name)


@router.post("/r/{room_id}/rules/remove")
async def remove(room_id: str, visit: ThisVisit, form: Form) -> Response:
    saved = await saved_set(visit, room_id, form.get("rules", ""))
    await visit.write(saved_rules.remove, room_id, saved.name)
    return visit.redirect(f"r/{room_id}/house-rules")


@router.get("/r/{room_id}/rules.toml")
async def export(room_id: str, visit: ThisVisit, rules: str = "") -> Response:
    text = write_rule_set(await saved_set(visit, room_id, rules))
    name = f"attachment; filename=\"house-rules.toml\"; filename*=UTF-8''{quote(rules, safe='')}.toml"
    return Response(text, media_type="application/toml", headers={"Content-Disposition": name})


@router.post("/r/{room_id}/rules")
async def import_file(room_id: str, request: Request, visit: ThisVisit) -> Response:
    await checked_room(visit, room_id)
    rules = await _uploaded(request)
    kept = await visit.write(saved_rules.keep, room_id, rules)
    done = {"added": kept.added, "replaced": kept.replaced, "same": kept.same}
    listed = {what: ",".join(games) for what, games in done.items() if games}
    return _back_to(visit, room_id, kept.name, imported="new" if kept.is_new else "merged", **listed)


async def saved_set(visit: Visit, room_id: str, name: str) -> RuleSet:
    await checked_room(visit, room_id)
    return await visit.read(saved_rules.set_called, room_id, name)


async def _uploaded(request: Request) -> RuleSet:
    async with request.form(max_files=1, max_fields=1) as form:
        file = form.get("file")
        if not isinstance(file, UploadFile) or not file.filename:
            raise BadRequest("Choose a file of house rules to import.")
        try:
            rules = read_rule_set(await file.read())
        except ValueError as error:
            raise BadRequest("Nothing was imported. {why}", why=message_of(error)) from None
    if not rules.games:
        raise BadRequest(
            "Nothing was imported, because that file has no game's heading, such as {example}.",
            example="[canasta]",
        )
    rules.name = rules.name.strip() or PurePath(file.filename).stem
    return rules


def _game(name: str) -> GameInfo:
    with refusing_bad_values():
        return find_game(name)


def _back_to(visit: Visit, room_id: str, name: str, **news: str) -> Response:
    """The set's page, which tells the `news` of what has just been done."""
    return visit.redirect(f"r/{room_id}/rules?{urlencode({'rules': name, **news})}")


async def _page(
    visit: Visit, room_id: str, name: str, typed: str | None = None, error: Phrase | None = None
) -> Response:
    saved, query = await saved_set(visit, room_id, name), visit.request.query_params
    games = games_in_order(visit.voice)
    covered = [info for info in games if info.id in saved.games]
    return visit.page(
        "room/rule_set.html",
        400 if error else 200,
        room=await checked_room(visit, room_id),
        rules=saved,
        typed=saved.name if typed is None else typed,
        error=error,
        covered=covered,
        others=[info for info in games if info.options and info not in covered],
        query=query,
        news={
            what: [info.name for info in covered if info.id in query.get(what, "").split(",")]
            for what in ("added", "replaced", "same", "saved")
        },
    )


async def _game_page(
    visit: Visit,
    room_id: str,
    saved: RuleSet,
    info: GameInfo,
    form: Mapping[str, str],
    error: Phrase | None = None,
) -> Response:
    choosing = await rules_form(visit, info, None, form)
    return visit.page(
        "room/rule_set_game.html",
        400 if error else 200,
        room_id=room_id,
        rules=saved,
        info=info,
        error=error,
        **choosing,
    )
