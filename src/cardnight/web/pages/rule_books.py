"""The rules in words: one game's as a form now has them, and any set of them as a booklet to print."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from markupsafe import Markup
from starlette.responses import HTMLResponse, Response

from cardnight.engine.words.phrases import message_of
from cardnight.rule_sets import RuleSet, check_playable, why_unplayable
from cardnight.tables.errors import BadRequest
from cardnight.web.context import ThisGame, ThisVisit
from cardnight.web.pages.choosing_rules import options_in, player_count
from cardnight.web.pages.rooms.access import checked_room
from cardnight.web.pages.rooms.rule_sets import saved_set
from cardnight.web.pages.shelves import games_in_order

router = APIRouter(include_in_schema=False)


@router.get("/games/{game}/rules")
async def rules_for_form(info: ThisGame, request: Request, visit: ThisVisit) -> Response:
    query = request.query_params
    options = options_in(query, info)
    players = player_count(query, info, options) if "players" in query else None
    if reason := why_unplayable(info, options, players):
        return HTMLResponse(Markup('<p class="error" role="alert">{}</p>').format(visit.voice.say(reason)))
    return visit.page("how_to_play.html", info=info, options=options, players=players)


@router.get("/booklet")
async def booklet(
    visit: ThisVisit, room: str = "", rules: str = "", game: Annotated[list[str] | None, Query()] = None
) -> Response:
    club = await checked_room(visit, room)
    chosen = await saved_set(visit, room, rules) if club and rules else RuleSet()
    games = games_in_order(visit.voice)
    shown = [info for info in games if not game or info.id in game]
    try:
        for info in shown:
            check_playable(info, chosen.games.get(info.id, {}))
    except ValueError as error:
        raise BadRequest(
            "{why} Change that game among the room's house rules.", why=message_of(error)
        ) from None
    here = f"booklet?{query}" if (query := visit.request.url.query) else "booklet"
    return visit.page("booklet.html", room=club, rules=chosen, games=games, shown=shown, here=here)
