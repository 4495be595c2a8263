"""JSON over a socket."""

from typing import Any

import msgspec
from fastapi import WebSocket, WebSocketDisconnect


async def receive(socket: WebSocket) -> bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: bytes = frame.get("bytes") or (frame.get("text") or "").encode()
    return content


async def send(socket: WebSocket, message: dict[str, Any]) -> None:
    await send_encoded(socket, encoded(message))


async def send_encoded(socket: WebSocket, message: bytes) -> None:
    try:
        await socket.send({"type": "websocket.send", "text": message.decode()})
    except RuntimeError:
        raise WebSocketDisconnect from None


def encoded(message: dict[str, Any]) -> bytes:
    return msgspec.json.encode(message)


def extended(message: bytes, more: dict[str, Any]) -> bytes:
    """An encoded message with more fields. Neither may be empty."""
    return b"%b,%b" % (message[:-1], encoded(more)[1:])
