"""The JSON API, by which a program takes a seat as a person does. docs/api.md describes it."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header
from pydantic import BaseModel, ConfigDict, Field

from cardnight.engine.events import SPECTATOR
from cardnight.engine.phrases import PlainVoice
from cardnight.tables import calls, hints, seating
from cardnight.tables.autoplay import as_batch
from cardnight.tables.errors import NotAllowed, WrongToken
from cardnight.tables.people import Person
from cardnight.tables.state import Settings, TableState
from cardnight.tables.tokens import new_secret
from cardnight.web.context import ThisTable, ThisVisit

router = APIRouter(prefix="/api")

CommandId = Annotated[str, Field(min_length=1, max_length=100, pattern=r"^[^\x00]*$")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class NewTable(Body):
    game: str
    players: int | None = None
    options: dict[str, Any] | None = None
    bots: dict[str, str] | None = None
    hints: bool = True
    pass_phrase: str | None = None


class NewSeat(Body):
    name: str


class NewBots(Body):
    level: str = "normal"


class NewMove(Body):
    move: str
    id: CommandId
    prompt: str | None = None


async def _token(authorization: Annotated[str | None, Header()] = None) -> str | None:
    if authorization is None:
        return None
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise WrongToken("Send the token as 'Authorization: Bearer TOKEN'.")
    return token.strip()


Token = Annotated[str | None, Depends(_token)]


@router.post("/tables", status_code=201)
async def open_table(body: NewTable, visit: ThisVisit) -> dict[str, Any]:
    visit.check_may_start(body.model_dump(include={"pass_phrase"}, exclude_none=True))
    host_token = new_secret()
    settings = Settings(hints=body.hints)
    state = await visit.hall.open(
        seating.new_table(host_token, body.game, body.players, body.options, body.bots, settings=settings)
    )
    return {**_as_seen(state, None), "url": visit.link(f"t/{state.id}"), "host_token": host_token}


@router.post("/tables/{table_id}/seats", status_code=201)
async def take_seat(body: NewSeat, table: ThisTable, visit: ThisVisit, token: Token) -> dict[str, Any]:
    seat, seat_token = await visit.hall.seat(table, Person(None, body.name), table.state.is_host_token(token))
    return {
        **_as_seen(table.state, seat),
        "token": seat_token,
        "url": visit.link(f"t/{table.state.id}#{seat_token}"),
    }


@router.post("/tables/{table_id}/bots")
async def fill_with_bots(table: ThisTable, token: Token, body: NewBots | None = None) -> dict[str, Any]:
    if not table.state.is_host_token(token):
        raise NotAllowed("Only the host can add bots; send the table's host_token as the bearer token.")
    return _as_seen(
        await table.change(partial(seating.fill_with_bots, level=(body or NewBots()).level)), None
    )


@router.get("/tables/{table_id}")
async def look(table: ThisTable, token: Token) -> dict[str, Any]:
    state = table.state
    return _as_seen(
        state, None if token is None or state.is_host_token(token) else state.seat_with_token(token)
    )


@router.post("/tables/{table_id}/moves")
async def move(body: NewMove, table: ThisTable, token: Token) -> dict[str, Any]:
    seat = _own_seat(table.state, token)
    return _as_seen(await table.play(seat, body.move, body.id, body.prompt), seat)


@router.post("/tables/{table_id}/let-go")
async def let_go(table: ThisTable, token: Token) -> dict[str, Any]:
    seat = _own_seat(table.state, token)
    return _as_seen(await table.change(partial(calls.let_go, seat=seat)), seat)


@router.post("/tables/{table_id}/hint")
async def hint(table: ThisTable, visit: ThisVisit, token: Token) -> dict[str, Any]:
    seat = _own_seat(table.state, token)
    moves, reason = await hints.hint(visit.hall.questions, table, seat)
    return {
        "move": as_batch(moves) or None,
        "reason": PlainVoice(table.state.names, seat).say(reason),
        "prompt": table.state.prompt(seat),
    }


@router.get("/tables/{table_id}/record")
async def record(table: ThisTable) -> dict[str, Any]:
    return table.state.finished_record()


def _own_seat(state: TableState, token: str | None) -> int:
    if token is None:
        raise WrongToken("That needs your seat's token, sent as 'Authorization: Bearer TOKEN'.")
    return state.seat_with_token(token)


def _as_seen(state: TableState, seat: int | None) -> dict[str, Any]:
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
        "scores": (state.setup.scores or [0] * len(state.seats)) if view is None else view.scores,
        "winners": [] if view is None else view.winners,
        "is_over": state.is_over,
        "is_asked": seat in calls.asked(state),
        "view": seen,
    }
