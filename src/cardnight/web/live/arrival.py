"""A browser arriving at a table, and which seat it holds there, if any."""

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cardnight.tables import absence
from cardnight.tables.errors import BadRequest, Fault, Refusal, StorageTrouble, TooMany
from cardnight.tables.names import LONGEST_NAME
from cardnight.tables.table import Table
from cardnight.tables.tokens import hashed, route_of
from cardnight.web.context import ThisVisit, Visit
from cardnight.web.live.connection import Connection
from cardnight.web.live.messages import Hello, read_message
from cardnight.web.live.viewpoint import Viewpoint
from cardnight.web.live.wire import receive, send

router = APIRouter()

_HELLO_WAIT = 10.0


@router.websocket("/t/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, visit: ThisVisit) -> None:
    await _serve(socket, visit, table_id, may_sit=True)


@router.websocket("/watch/{watch_id}/socket")
async def watch_socket(socket: WebSocket, watch_id: str, visit: ThisVisit) -> None:
    await _serve(socket, visit, watch_id, may_sit=False)


async def _serve(socket: WebSocket, visit: Visit, name: str, may_sit: bool) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            hello = read_message(await asyncio.wait_for(receive(socket), _HELLO_WAIT))
            if not isinstance(hello, Hello):
                raise BadRequest("The first message must be a hello.")
            table = await (visit.hall.table(name) if may_sit else _watched(name, visit))
            token_hash = await _take_seat(hello, table, visit) if may_sit else None
            connection = Connection(socket, visit, table, Viewpoint(token_hash, hello.helps))
            await connection.set_hidden(hello.is_hidden)
        except Refusal as refusal:
            will_pass = isinstance(refusal, StorageTrouble | TooMany | Fault)
            await send(socket, {"type": "refused" if will_pass else "closed", "message": str(refusal)})
            await socket.close()
        else:
            await connection.serve()


async def _watched(watch_id: str, visit: Visit) -> Table:
    """Only a spectator who was routed as the players are may take the table from another server."""
    table_id = await visit.hall.watched(watch_id)
    return await visit.hall.table(table_id, visit.request.query_params.get("route") == route_of(table_id))


async def _take_seat(hello: Hello, table: Table, visit: Visit) -> str | None:
    """The token hash of the seats that this browser holds, if it holds any."""
    person = await visit.person()
    token_hash = table.state.token_held_by(person and person.id)
    # A token that has lapsed must not keep someone from a seat that they have taken since.
    if hello.token is not None and (token_hash is None or table.state.seats_with(hashed(hello.token))):
        seat, token_hash = table.state.seat_with_token(hello.token), hashed(hello.token)
        if person is None and visit.has_cookie and table.state.seats[seat].person_id is None:
            person = await visit.go_by(table.state.names[seat][:LONGEST_NAME])
        if person is not None:
            await table.change(partial(absence.adopt, token_hash=token_hash, person=person))
    return token_hash
