"""The pages, and the forms on them."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request
from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response

from cardnight.bots.levels import LEVELS
from cardnight.engine.info import GameInfo
from cardnight.games.catalogue import all_games, find_game
from cardnight.tables import seating
from cardnight.tables.errors import BadRequest, Refusal
from cardnight.tables.names import person_name
from cardnight.tables.table import Table
from cardnight.tables.tokens import new_secret
from cardnight.web.context import ThisTable, ThisVisit, Visit
from cardnight.web.failures import status_of
from cardnight.web.rendering import page, root_of

router = APIRouter(include_in_schema=False)

#: What someone is called who has only played against bots, and so has never been asked.
_UNNAMED = "Player"


@router.get("/")
async def home(visit: ThisVisit) -> Response:
    person = await visit.person()
    listings = [] if person is None else await visit.hall.tables_of(person)
    tables = [(listing, find_game(listing.game)) for listing in listings]
    return page(visit.request, "home.html", games=all_games(), tables=tables)


@router.get("/games/{game}")
async def set_up(game: str, visit: ThisVisit) -> Response:
    return _set_up_page(visit, _game(game), {"name": await _known_name(visit)})


@router.post("/games/{game}")
async def open_table(game: str, request: Request, visit: ThisVisit) -> Response:
    info, form = _game(game), await read_form(request)
    try:
        is_alone = form.get("company", "bots") == "bots"
        name = form.get("name", "").strip() or await _known_name(visit) or (_UNNAMED if is_alone else "")
        person_name(name)
        options = {
            option.name: form[f"option-{option.name}"]
            for option in info.options
            if f"option-{option.name}" in form
        }
        state = seating.new_table(new_secret(), info.id, form.get("players", info.usual_players), options)
        if is_alone:
            state = seating.seat_bots(state, dict.fromkeys(state.empty_seats[1:], _level(form)))
    except BadRequest as error:
        return _set_up_page(visit, info, form, str(error))
    table = await visit.hall.open(state)
    await visit.hall.seat(table, name, visit.secret, as_host=True)
    return _to_table(visit, table)


@router.get("/t/{table_id}")
async def table_page(table: ThisTable, visit: ThisVisit) -> Response:
    return _table_page(visit, table, await _known_name(visit))


@router.post("/t/{table_id}")
async def join(table: ThisTable, request: Request, visit: ThisVisit) -> Response:
    name = (await read_form(request)).get("name", "")
    person = await visit.person()
    try:
        if person is None or table.state.seat_of(person.id) is None:
            await visit.hall.seat(table, name, visit.secret)
    except Refusal as refusal:
        return _table_page(visit, table, name, refusal)
    return _to_table(visit, table)


async def read_form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True))


def _game(name: str) -> GameInfo:
    try:
        return find_game(name)
    except ValueError as error:
        raise HTTPException(404, str(error)) from None


def _level(form: Mapping[str, str]) -> str:
    return form["level"] if form.get("level") in LEVELS else "normal"


async def _known_name(visit: Visit) -> str:
    person = await visit.person()
    return "" if person is None or person.name == _UNNAMED else person.name


def _set_up_page(visit: Visit, info: GameInfo, form: Mapping[str, str], error: str = "") -> Response:
    return page(visit.request, "set_up.html", 400 if error else 200, info=info, form=form, error=error)


def _table_page(visit: Visit, table: Table, name: str, refusal: Refusal | None = None) -> Response:
    response = page(
        visit.request,
        "table.html",
        200 if refusal is None else status_of(refusal),
        state=table.state,
        info=table.state.info,
        invitation=visit.invitation(table),
        is_private=visit.addresses.reach_only_this_computer(visit.request),
        name=name,
        error=str(refusal or ""),
    )
    # Set before the form is sent, so that sending it twice cannot take two seats.
    return visit.keep_secret(response)


def _to_table(visit: Visit, table: Table) -> Response:
    return visit.keep_secret(RedirectResponse(f"{root_of(visit.request)}/t/{table.state.id}", 303))
