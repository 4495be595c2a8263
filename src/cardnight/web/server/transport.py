"""Connections that cannot tie up the server's memory, by reading slowly or by never finishing a request.

uvicorn leaves that to a proxy, and a family's server may have none.
"""

import asyncio
import re
import weakref
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from cardnight.web.access.limits import LARGEST_MESSAGE
from cardnight.web.live.wire import OUTLET

HEADERS_WITHIN = 20.0
READ_WITHIN = 30.0

_MOST_UNREAD = 1024 * 1024
_MOST_PIECES = 256
_OPENS_A_REPLAY = re.compile(rb"GET [^ ?]*/replay/socket ")


class _DropsStalledReader(asyncio.Protocol):
    """Drops a peer that has stopped reading. Merely closing would wait for it to read the rest."""

    transport: asyncio.Transport
    _unread_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        transport.set_write_buffer_limits(0)
        super().connection_made(transport)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._unread_timer = asyncio.get_running_loop().call_later(READ_WITHIN, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        _cancel(self._unread_timer)

    def connection_lost(self, error: Exception | None) -> None:
        _cancel(self._unread_timer)
        super().connection_lost(error)


class Http(_DropsStalledReader, HttpToolsProtocol):
    _headers_timer: asyncio.TimerHandle | None = None
    #: Bytes received while waiting for a request's headers, or None when not waiting for any.
    _headers_size: int | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._await_headers()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._headers_size is not None:
            self._headers_size += len(data)
            if self._headers_size > LARGEST_MESSAGE:
                self.send_400_response("The request's address and headers are too long.")
        if len(self.pipeline) > _MOST_PIECES:
            self.transport.abort()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        if self._headers_size is None:
            self._await_headers()

    def on_headers_complete(self) -> None:
        _cancel(self._headers_timer)
        self._headers_size = None
        super().on_headers_complete()

    def connection_lost(self, error: Exception | None) -> None:
        _cancel(self._headers_timer)
        super().connection_lost(error)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # The parser makes a cycle with this protocol, which uvicorn breaks only when a connection is lost.
        self.parser = None  # type: ignore[assignment]

    def _await_headers(self) -> None:
        self._headers_size = 0
        self._headers_timer = self.loop.call_later(HEADERS_WITHIN, self.transport.abort)


class Socket(_DropsStalledReader, WebSocketsSansIOProtocol):
    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated and not _OPENS_A_REPLAY.match(data):
            # Twice the limit, so that a slightly long message gets a worded refusal and is not just cut off.
            self.conn.max_message_size = 2 * LARGEST_MESSAGE
        super().data_received(data)
        if len(self.frames) > _MOST_PIECES or self.transport.get_write_buffer_size() > _MOST_UNREAD:
            self.transport.abort()

    async def run_asgi(self) -> None:
        self.scope["extensions"][OUTLET] = {"outlet": weakref.proxy(self)}
        await super().run_asgi()

    def write_text(self, content: bytes) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.conn.send_text(content)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def shutdown(self) -> None:
        """uvicorn would fail at a socket whose peer has just closed it, and stop none of the others."""
        if not self.transport.is_closing():
            super().shutdown()

    def start_keepalive(self) -> None:
        """Frees the finished handshake's headers, which are a sixth of a socket's memory."""
        super().start_keepalive()
        self.request = self.response = None  # type: ignore[assignment]


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer is not None:
        timer.cancel()
