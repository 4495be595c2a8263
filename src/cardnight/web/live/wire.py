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
        await socket.send_text(json.dumps(message, default=vars, separators=(",", ":")))
    except RuntimeError:
        raise WebSocketDisconnect from None
