"""JSON over a socket."""

from fastapi import WebSocket, WebSocketDisconnect
from msgspec.json import encode

from cardnight.web.live.outgoing import Outgoing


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
