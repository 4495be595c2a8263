"""The solitaires' daily deals, and a player's wins beside the odds."""

import time
from collections.abc import Mapping
from datetime import date
from typing import Any
from urllib.parse import urlencode

from babel.dates import format_date
from fastapi import APIRouter
from starlette.responses import Response

from cardnight.analysis.odds import known_odds, options_key
from cardnight.engine.info import GameInfo
from cardnight.engine.rules.options import Value, spelling
from cardnight.engine.words.languages import template
from cardnight.tables.people.preferences import deal_kind_key
from cardnight.tables.play.state import TableState
from cardnight.tables.solitaires import dealing, wins
from cardnight.web.access.languages import translation_for
from cardnight.web.context import ThisGame, ThisTable, ThisVisit, Visit
from cardnight.web.pages.choosing_rules import options_in
from cardnight.web.pages.shelves import games_in_order

router = APIRouter(include_in_schema=False)


@router.get("/daily")
async def daily(visit: ThisVisit) -> Response:
    person_id, today = await visit.person_id(), date.today()
    goes = await visit.read(wins.daily_attempts, person_id, time.mktime(today.timetuple()))
    day = format_date(
        today, visit.voice.say(template("EEEE d MMMM")), translation_for(visit.request).code.replace("-", "_")
    )
    games = [info for info in games_in_order(visit.voice) if info.puzzle]
    return visit.page("daily.html", games=games, goes=goes, today=day)


@router.get("/games/{game}/wins")
async def wins_under(info: ThisGame, visit: ThisVisit) -> Response:
    """The person's wins under the options that are now on the set-up form, as a part of that page."""
    dealing.check_is_solitaire(info)
    return visit.page("wins.html", **await _record(visit, info, options_in(visit.request.query_params, info)))


@router.get("/t/{table_id}/deal")
async def about_deal(table: ThisTable, visit: ThisVisit) -> Response:
    """HTML for a solitaire's sheets. Only the player is told the deal's number, which gives the deck away."""
    state, person_id = table.state, await visit.person_id()
    dealing.check_is_solitaire(state.info)
    deal = state.deal if state.token_held_by(person_id) else None
    return visit.page(
        "deal.html",
        deal=deal,
        path=deal and _path_to_share(state, deal.number),
        helps=await visit.read(wins.helps_at, person_id, state.id),
        is_won=bool(state.winners),
        **await _record(visit, state.info, state.setup.options),
    )


async def _record(visit: Visit, info: GameInfo, options: Mapping[str, Value]) -> dict[str, Any]:
    """What the templates in record.html need."""
    person_id = await visit.person_id()
    return {
        "wins": await visit.read(wins.wins_of, person_id, info.id, options_key(info, options)),
        "odds": known_odds(info.id, options),
    }


async def kind_choices(visit: Visit, info: GameInfo) -> dict[str, Any]:
    """The kinds of deal on offer, if it is a solitaire, and the one that this person chose last."""
    if info.puzzle is None:
        return {"kinds": {}}
    return {
        "kinds": dealing.kinds_of(info),
        "usual_kind": (await visit.preferences()).get(deal_kind_key(info), "any"),
    }


def _path_to_share(state: TableState, number: int) -> str:
    changed = state.info.changed(state.setup.options).items()
    query = urlencode({"deal": number, **{name: spelling(choice) for name, choice in changed}})
    return f"games/{state.info.id}?{query}"
