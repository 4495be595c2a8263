"""JSON over a socket."""

import json
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect


async def receive(socket: WebSocket) -> bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: bytes = frame.get("bytes") or (frame.get("text") or "").encode()
    return content


async def send(socket: WebSocket, message: dict[str, Any]) -> None:
    try:
        await socket.send_text(json.dumps(message, default=_fields_of, separators=(",", ":")))
    except RuntimeError:
        raise WebSocketDisconnect from None


def _fields_of(thing: Any) -> dict[str, Any]:
    """Not `vars`, which a compiled dataclass lacks."""
    return {name: getattr(thing, name) for name in thing.__dataclass_fields__}
