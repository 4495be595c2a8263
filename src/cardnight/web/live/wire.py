"""JSON over a socket."""

import asyncio
from typing import Protocol

from fastapi import WebSocket, WebSocketDisconnect
from msgspec.json import encode

from cardnight.web.live.outgoing import Outgoing

#: The ASGI extension by which `server/transport.py` gives each socket its `Outlet`.
OUTLET = "cardnight.outlet"


class Outlet(Protocol):
    """Sends without waiting, so that nothing can come between making a patch and sending it."""

    #: Clear while the browser has yet to read what it was sent.
    writable: asyncio.Event

    def write_text(self, content: bytes) -> None: ...


async def receive(socket: WebSocket) -> bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: bytes = frame.get("bytes") or (frame.get("text") or "").encode()
    return content


async def send(socket: WebSocket, message: Outgoing) -> None:
    try:
        await socket.send({"type": "websocket.send", "text": encode(message).decode()})
    except RuntimeError:
        raise WebSocketDisconnect from None
