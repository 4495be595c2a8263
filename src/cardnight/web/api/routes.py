"""The JSON API, by which a program takes a seat as a person does. docs/api.md describes it."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from pydantic_core import to_json

from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.words.phrases import PlainVoice
from cardnight.tables.errors import NotAllowed, WrongToken
from cardnight.tables.names import Person
from cardnight.tables.play import calls, seating
from cardnight.tables.play.autoplay import as_batch
from cardnight.tables.play.state import Settings, TableState
from cardnight.tables.runtime import hints
from cardnight.tables.tokens import new_secret
from cardnight.web.admission import check_may_start
from cardnight.web.api.shapes import (
    Hint,
    NewBots,
    NewMove,
    NewSeat,
    NewTable,
    OpenedTable,
    Record,
    SeenTable,
    TakenSeat,
    refusals,
)
from cardnight.web.context import ThisTable, ThisVisit

router = APIRouter(
    prefix="/api",
    responses=refusals(429, 500, 503, "default"),
    generate_unique_id_function=lambda route: route.name,
)

_POST_REFUSALS = refusals(400, 403, 408, 413)
_CHANGE_REFUSALS = _POST_REFUSALS | refusals(401, 404, 409)
_TOKEN_IS_OPTIONAL: dict[str, Any] = {"security": [{}]}


class _Bearer(SecurityBase):
    """Reads the token. FastAPI's `HTTPBearer` ignores a malformed header, making a player a spectator."""

    scheme_name = "token"
    model = HTTPBearer(description="A seat's `token`, or the table's `host_token`.")

    async def __call__(self, request: Request) -> str | None:
        if (authorization := request.headers.get("authorization")) is None:
            return None
        scheme, _, token = authorization.strip().partition(" ")
        if scheme.lower() != "bearer":
            raise WrongToken("Send the token as 'Authorization: Bearer TOKEN'.")
        return token.strip()


Token = Annotated[str | None, Depends(_Bearer())]


@router.post("/tables", status_code=201, response_model=OpenedTable, responses=_POST_REFUSALS)
async def open_table(body: NewTable, visit: ThisVisit) -> Response:
    """Opens a table. Play starts when every seat is filled."""
    await check_may_start(visit, body.model_dump(include={"pass_phrase"}, exclude_none=True))
    host_token = new_secret()
    settings = Settings(hints=body.hints)
    state = await visit.service.open(
        seating.new_table(host_token, body.game, body.players, body.options, body.bots, settings=settings)
    )
    url = visit.links.to(f"t/{state.id}")
    return _sent(OpenedTable(**_as_seen(state, None), url=url, host_token=host_token), 201)


@router.post(
    "/tables/{table_id}/seats",
    status_code=201,
    response_model=TakenSeat,
    responses=_CHANGE_REFUSALS,
    openapi_extra=_TOKEN_IS_OPTIONAL,
)
async def take_seat(body: NewSeat, table: ThisTable, visit: ThisVisit, token: Token) -> Response:
    """Takes the first empty seat. Whoever sends the host token becomes the host."""
    seat, seat_token = await visit.service.seat(
        table, Person(None, body.name), table.state.is_host_token(token)
    )
    url = visit.links.to(f"t/{table.state.id}#{seat_token}")
    return _sent(TakenSeat(**_as_seen(table.state, seat), token=seat_token, url=url), 201)


@router.post("/tables/{table_id}/bots", response_model=SeenTable, responses=_CHANGE_REFUSALS)
async def fill_with_bots(table: ThisTable, token: Token, body: NewBots | None = None) -> Response:
    """Gives every empty seat to a bot. It needs the host token."""
    if not table.state.is_host_token(token):
        raise NotAllowed("Only the host can add bots; send the table's host_token as the bearer token.")
    state = await table.change(partial(seating.fill_with_bots, level=(body or NewBots()).level))
    return _sent(_as_seen(state, None))


@router.get(
    "/tables/{table_id}",
    response_model=SeenTable,
    responses=refusals(401, 404),
    openapi_extra=_TOKEN_IS_OPTIONAL,
)
async def look(table: ThisTable, token: Token) -> Response:
    """The table as the token's seat sees it. With no token, or a resigned seat's, as a spectator does."""
    state = table.state
    seat = None if token is None or state.is_host_token(token) else state.seat_with_token(token)
    return _sent(_as_seen(state, seat if seat in state.owners else None))


@router.post("/tables/{table_id}/moves", response_model=SeenTable, responses=_CHANGE_REFUSALS | refusals(425))
async def move(body: NewMove, table: ThisTable, token: Token) -> Response:
    """Plays a move. The reply comes once it is on disk."""
    seat = _own_seat(table.state, token)
    return _sent(_as_seen(await table.play(seat, body.move, body.id, body.prompt), seat))


@router.post("/tables/{table_id}/let-go", response_model=SeenTable, responses=_CHANGE_REFUSALS)
async def let_go(table: ThisTable, token: Token) -> Response:
    """Decline to call, when `is_asked`."""
    seat = _own_seat(table.state, token)
    return _sent(_as_seen(await table.change(partial(calls.let_go, seat=seat)), seat))


@router.post("/tables/{table_id}/hint", response_model=Hint, responses=_CHANGE_REFUSALS)
async def hint(table: ThisTable, visit: ThisVisit, token: Token) -> Response:
    """A good move for the token's seat, and why."""
    seat = _own_seat(table.state, token)
    moves, reason = await hints.hint(visit.service.questions, table, seat)
    said = PlainVoice(table.state.names, seat).say(reason)
    return _sent(Hint(move=as_batch(moves) or None, reason=said, prompt=table.state.prompt(seat)))


@router.get("/tables/{table_id}/record", response_model=Record, responses=refusals(404, 409))
async def record(table: ThisTable) -> Response:
    """The game's record, which is kept back until the game is over."""
    return _sent(table.state.finished_record())


def _sent(reply: Mapping[str, object], status: int = 200) -> Response:
    """A JSON reply that skips FastAPI's check against the response model, which would slow every move."""
    return Response(to_json(reply), status, media_type="application/json")


def _own_seat(state: TableState, token: str | None) -> int:
    if token is None:
        raise WrongToken("That needs your seat's token, sent as 'Authorization: Bearer TOKEN'.")
    seat = state.seat_with_token(token)
    state.check_not_resigned(seat)
    return seat


def _as_seen(state: TableState, seat: int | None) -> SeenTable:
    viewer = SPECTATOR if seat is None else seat
    view = None if state.game is None else state.game.view(seat)
    seen = None if view is None else view.to_dict()
    return {
        "id": state.id,
        "game": state.info.id,
        "players": len(state.seats),
        "options": state.setup.options,
        "seats": [{"name": each.name or None, "bot": each.bot} for each in state.seats],
        "hints": hints.why_none(state) is None,
        "seat": seat,
        "version": state.version(viewer),
        "prompt": state.prompt(viewer),
        "turn": [] if seen is None else seen["turn"],
        "legal_moves": [] if seen is None else seen["legal_moves"],
        "scores": list((state.setup.scores or [0] * len(state.seats)) if view is None else view.scores),
        "winners": [] if view is None else list(view.winners),
        "is_over": state.is_over,
        "halted": str(state.why_halted) if state.why_halted else None,
        "is_asked": seat in state.due.asked,
        "view": seen,
    }
