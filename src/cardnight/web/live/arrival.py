"""A browser arriving at a table, and which seat it holds there, if any."""

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cardnight.engine.words.phrases import Phrase, message_of
from cardnight.tables.errors import BadRequest, Fault, Refusal, StorageTrouble, TooMany
from cardnight.tables.names import LONGEST_NAME
from cardnight.tables.play import absence
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime.table import Table
from cardnight.tables.tokens import hashed, route_of
from cardnight.web.access.languages import translations_by_name
from cardnight.web.context import ThisVisit, Visit
from cardnight.web.live.connection import Connection
from cardnight.web.live.incoming import Hello, read_message
from cardnight.web.live.outgoing import Closed, Refused, UnusedLink
from cardnight.web.live.viewpoint import Viewpoint
from cardnight.web.live.wire import receive, send

router = APIRouter()

_HELLO_WAIT = 10.0


class _NoCookie(Refusal):
    """A seated browser sent no cookie. That happens now and then, and the next try has it."""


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
            table = await (visit.service.table(name) if may_sit else _watched(name, visit))
            token_hash = await _take_seat(hello, table, visit) if may_sit else None
            if may_sit and hello.link is not None and hashed(hello.link) != token_hash:
                await send(socket, UnusedLink(visit.voice.say(_why_unused(hello.link, table.state))))
            viewpoint = Viewpoint(
                token_hash, await translations_by_name(socket, hello.languages), hello.helps
            )
            connection = Connection(socket, visit, table, viewpoint)
            await connection.set_hidden(hello.is_hidden)
        except Refusal as refusal:
            will_pass = isinstance(refusal, StorageTrouble | TooMany | Fault | _NoCookie)
            await send(socket, (Refused if will_pass else Closed)(visit.voice.say(message_of(refusal))))
            await socket.close()
        else:
            await connection.serve()


async def _watched(watch_id: str, visit: Visit) -> Table:
    """The table for a watch link. It is taken from another server only if `route` matches the players'."""
    table_id = await visit.service.watched(watch_id)
    return await visit.service.table(table_id, visit.request.query_params.get("route") == route_of(table_id))


async def _take_seat(hello: Hello, table: Table, visit: Visit) -> str | None:
    """The token hash of this browser's seats, if any. A seat of its own wins over a link to another."""
    person, state = await visit.person(), table.state
    if own := state.token_held_by(person and person.id):
        return own
    tokens = [token for token in (hello.token, hello.link) if token is not None]
    if hello.is_seated and not visit.cookies.had_a_secret:
        raise _NoCookie(Phrase("Your browser has not said who you are. If this lasts, reload the page."))
    if not tokens:
        return None
    token = next((token for token in tokens if state.seats_with(hashed(token))), tokens[-1])
    seat = state.seats[state.seat_with_token(token)]
    if person is None and visit.cookies.had_a_secret and seat.holder_id is None:
        person = await visit.go_by(seat.name[:LONGEST_NAME])
    if person is not None:
        await table.change(partial(absence.adopt, token_hash=hashed(token), person=person))
    return hashed(token)


def _why_unused(link: str, state: TableState) -> Phrase:
    names = [state.names[seat] for seat in state.seats_with(hashed(link))]
    if not names:
        return Phrase("That link no longer works, but you still have your own seat.")
    return Phrase(
        "That link is for {names:and} to open, on another device. You keep your own seat.", names=names
    )
