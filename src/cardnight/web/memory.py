"""Keeping thousands of sockets in little memory, and seldom stopping them all to collect garbage."""

import gc
import threading
import time

from cardnight.web import transport

#: More objects than a thousand tables have. So many come between collections only in a flood.
_MOST_NEW_OBJECTS = 5_000_000
_COLLECT_EVERY = 10 * 60


class Http(transport.Http):
    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # The parser makes a cycle with this protocol, which uvicorn breaks only when a connection is lost.
        self.parser = None  # type: ignore[assignment]


class Socket(transport.Socket):
    def start_keepalive(self) -> None:
        """By now the handshake is over, and its headers are a sixth of what a socket holds."""
        super().start_keepalive()
        self.request = self.response = None  # type: ignore[assignment]


def collect_garbage_seldom() -> None:
    """Moves, tables and sockets leave no cycles. Looking for them took a tenth of a busy server's time."""
    gc.freeze()
    gc.set_threshold(_MOST_NEW_OBJECTS)
    threading.Thread(target=_collect_now_and_then, name="garbage", daemon=True).start()


def _collect_now_and_then() -> None:
    while True:
        time.sleep(_COLLECT_EVERY)
        gc.collect()
