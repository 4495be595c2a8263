"""A room's saved rules as a file, and any set of rules as a booklet to print."""

from pathlib import PurePath
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Request
from markupsafe import Markup
from starlette.datastructures import UploadFile
from starlette.responses import HTMLResponse, Response

from cardnight.engine.words.phrases import message_of
from cardnight.games.catalogue import all_games
from cardnight.rule_sets import RuleSet, check_playable, read_rule_set, write_rule_set
from cardnight.rulebook import rules_under
from cardnight.tables.errors import BadRequest, NotFound
from cardnight.tables.people import saved_rules
from cardnight.web.context import Form, ThisGame, ThisVisit, Visit
from cardnight.web.pages.choosing_rules import member_room, options_in, player_count
from cardnight.web.rendering import as_html

router = APIRouter(include_in_schema=False)


@router.get("/games/{game}/rules")
async def rules_for_form(info: ThisGame, request: Request, visit: ThisVisit) -> Response:
    """The rules as the set-up form now has them."""
    options = options_in(request.query_params, info)
    try:
        check_playable(info, options)
    except ValueError as error:
        return HTMLResponse(
            Markup('<p class="error" role="alert">{}</p>').format(visit.voice.say(message_of(error)))
        )
    return HTMLResponse(
        as_html(rules_under(info, options, player_count(request.query_params, info, options)))
    )


@router.get("/booklet")
async def booklet(
    visit: ThisVisit, room: str = "", rules: str = "", game: Annotated[list[str] | None, Query()] = None
) -> Response:
    club = await member_room(visit, room)
    chosen = await _saved(visit, room, rules) if club and rules else RuleSet()
    shown = [info for info in all_games() if not game or info.id in game]
    try:
        for info in shown:
            check_playable(info, chosen.games.get(info.id, {}))
    except ValueError as error:
        raise BadRequest(
            "{why} Set that game up and keep its rules again under the same name.", why=message_of(error)
        ) from None
    return visit.page("booklet.html", room=club, rules=chosen, games=all_games(), shown=shown)


@router.get("/r/{room_id}/rules.toml")
async def export(room_id: str, visit: ThisVisit, rules: str = "") -> Response:
    text = write_rule_set(await _saved(visit, room_id, rules))
    name = f"attachment; filename=\"house-rules.toml\"; filename*=UTF-8''{quote(rules, safe='')}.toml"
    return Response(text, media_type="application/toml", headers={"Content-Disposition": name})


@router.post("/r/{room_id}/rules")
async def import_file(room_id: str, request: Request, visit: ThisVisit) -> Response:
    await member_room(visit, room_id)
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
    await visit.write(saved_rules.keep, room_id, rules)
    return visit.redirect(f"r/{room_id}#house-rules")


@router.post("/r/{room_id}/rules/remove")
async def remove(room_id: str, visit: ThisVisit, form: Form) -> Response:
    await visit.write(saved_rules.remove, room_id, (await _saved(visit, room_id, form.get("rules", ""))).name)
    return visit.redirect(f"r/{room_id}#house-rules")


async def _saved(visit: Visit, room_id: str, name: str) -> RuleSet:
    await member_room(visit, room_id)
    sets = await visit.read(saved_rules.sets_in, room_id)
    if name not in sets:
        raise NotFound("There is no such set of rules; check that the whole link was copied.")
    return sets[name]
