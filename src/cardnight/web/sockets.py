"""One browser's connection to a table."""

import asyncio
import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from cardnight.engine.errors import IllegalMove
from cardnight.engine.phrases import Voice
from cardnight.tables import autoplay, playing, seating
from cardnight.tables.errors import BadRequest, NotAllowed, Refusal, StorageTrouble, TooSoon
from cardnight.tables.table import Table
from cardnight.web.context import ThisVisit, Visit
from cardnight.web.failures import describe_invalid
from cardnight.web.messages import MESSAGE, Dismiss, Hello, Look, Message, Play, SetSpeed
from cardnight.web.snapshots import Viewpoint, motions, shown_game, snapshot

router = APIRouter()

_HELLO_WAIT = 10.0


@router.websocket("/t/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, visit: ThisVisit) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            hello = await asyncio.wait_for(_receive(socket), _HELLO_WAIT)
            table = await visit.hall.table(table_id)
            viewpoint = await _greet(hello, table, visit)
        except Refusal as refusal:
            will_pass = isinstance(refusal, StorageTrouble)
            await _send(socket, {"type": "refused" if will_pass else "closed", "message": str(refusal)})
            await socket.close()
        else:
            await Connection(socket, table, viewpoint).serve()


async def _greet(hello: Message, table: Table, visit: Visit) -> Viewpoint:
    if not isinstance(hello, Hello):
        raise BadRequest("The first message must be a hello.")
    if hello.token is not None:
        return Viewpoint(table.state.seat_with_token(hello.token), hello.helps)
    person = await visit.person()
    return Viewpoint(table.state.seat_of(None if person is None else person.id), hello.helps)


class Connection:
    """Only the latest state is ever sent, so a slow reader holds no queue."""

    def __init__(self, socket: WebSocket, table: Table, viewpoint: Viewpoint) -> None:
        self._socket = socket
        self._table = table
        self._viewpoint = viewpoint
        self._is_behind = asyncio.Event()
        self._sent: dict[str, Any] = {}
        self._shown = table.state.game

    @property
    def seat(self) -> int | None:
        return self._viewpoint.seat

    def changed(self) -> None:
        self._is_behind.set()

    async def serve(self) -> None:
        with self._table.watched_by(self):
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._keep_up())
                    tasks.create_task(self._listen())
            except* WebSocketDisconnect:
                pass

    async def _keep_up(self) -> None:
        while True:
            await self._is_behind.wait()
            await self._send_table()

    async def _send_table(self, acknowledged: str | None = None) -> None:
        self._is_behind.clear()
        game = shown_game(self._table, self._viewpoint)
        latest = snapshot(self._table, self._viewpoint, game)
        # Even an unchanged table would tell that a secret move had been made.
        if latest != self._sent or acknowledged:
            moved = motions(self._shown, game, self._viewpoint.viewer)
            self._sent, self._shown = latest, game
            extras = {"motions": moved, "pause": self._table.pacer.pause_left(), "acknowledged": acknowledged}
            await _send(self._socket, latest | extras)

    async def _listen(self) -> None:
        while True:
            message = None
            try:
                message = await _receive(self._socket)
                await self._obey(message)
            except (Refusal, IllegalMove) as refusal:
                await _send(self._socket, self._refused(refusal, message))

    def _refused(self, refusal: Exception, message: Message | None) -> dict[str, Any]:
        phrase = refusal.phrase if isinstance(refusal, IllegalMove) else None
        return {
            "type": "refused",
            "id": message.id if isinstance(message, Play) else None,
            "message": Voice(self._table.state.names, self.seat).say(phrase) if phrase else str(refusal),
            "retry_after": refusal.seconds if isinstance(refusal, TooSoon) else None,
        }

    async def _obey(self, message: Message) -> None:
        table, seat, viewpoint = self._table, self.seat, self._viewpoint
        if message.type == "ping":
            await _send(self._socket, {"type": "pong"})
        elif isinstance(message, Look):
            viewpoint.tray, viewpoint.picks, viewpoint.helps = message.tray, message.picks, message.helps
            viewpoint.prompt = table.state.prompt(viewpoint.viewer)
            self.changed()
        elif seat is None:
            raise NotAllowed("You are watching this table, so you cannot play at it.")
        elif isinstance(message, Play):
            await table.play(seat, message.move, message.id, message.prompt)
            viewpoint.tray, viewpoint.picks = [], []
            await self._send_table(acknowledged=message.id)
        elif isinstance(message, Dismiss):
            await table.change(partial(playing.dismiss, seat=seat, result=message.result))
        elif isinstance(message, SetSpeed):
            await table.change(partial(replace, speed=message.speed))
        elif message.type == "fill":
            if seat != table.state.host_seat:
                raise NotAllowed("Only the host can add bots.")
            await table.change(seating.fill_with_bots)
        elif message.type == "skip":
            await table.change(autoplay.skip_to_end, is_slow=True)


async def _receive(socket: WebSocket) -> Message:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return MESSAGE.validate_json(frame.get("text") or frame.get("bytes") or "")
    except ValidationError as error:
        raise BadRequest(describe_invalid(error.errors())) from None


async def _send(socket: WebSocket, message: dict[str, Any]) -> None:
    try:
        await socket.send_text(json.dumps(message, default=vars, separators=(",", ":")))
    except RuntimeError:
        raise WebSocketDisconnect from None
