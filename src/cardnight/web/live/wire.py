"""JSON over a socket."""

from fastapi import WebSocket, WebSocketDisconnect
from msgspec.json import encode

from cardnight.web.live.outgoing import Extras, Outgoing


async def receive(socket: WebSocket) -> bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: bytes = frame.get("bytes") or (frame.get("text") or "").encode()
    return content


async def send(socket: WebSocket, message: Outgoing) -> None:
    await send_encoded(socket, encode(message))


async def send_encoded(socket: WebSocket, message: bytes) -> None:
    try:
        await socket.send({"type": "websocket.send", "text": message.decode()})
    except RuntimeError:
        raise WebSocketDisconnect from None


def extended(message: bytes, more: Extras) -> bytes:
    """An encoded message with more fields."""
    return b"%b,%b" % (message[:-1], encode(more)[1:])
