"""A bad network between one browser and the server. Only sockets suffer, so that pages load quickly."""

import asyncio
from contextlib import contextmanager, suppress

from tests.hosting import HostedTable


class Relay:
    def __init__(self, server, round_trip=0.0):
        self._server, self._one_way = server, round_trip / 2
        self._writers = []
        #: While this is set, nothing that the server says arrives.
        self.loses_replies = False
        self._replies_flow = asyncio.Event()
        self._replies_flow.set()

    def __enter__(self):
        self._listener = self._server.run(asyncio.start_server, self._carry, "127.0.0.1", 0)
        return self

    def __exit__(self, *_):
        self._server.run(self._listener.close)
        self.cut()

    def to(self, table):
        relayed = HostedTable(self._server, table.id, table.tokens)
        relayed.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}/t/{table.id}"
        return relayed

    @contextmanager
    def holding_replies(self):
        """What the server says meanwhile arrives afterwards."""
        self._server.run(self._replies_flow.clear)
        try:
            yield
        finally:
            self._server.run(self._replies_flow.set)

    def cut(self):
        """End every connection. New ones work."""

        def close_all():
            while self._writers:
                self._writers.pop().close()
            self.loses_replies = False

        self._server.run(close_all)

    async def _carry(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server.port)
        self._writers += [to_browser, to_server]
        delay = 0.0

        async def pump(reader, writer):
            nonlocal delay
            with suppress(OSError, RuntimeError):
                while data := await reader.read(2**16):
                    if b"Upgrade: websocket" in data:
                        delay = self._one_way
                    await asyncio.sleep(delay)
                    if writer is to_browser:
                        await self._replies_flow.wait()
                    if not (self.loses_replies and writer is to_browser):
                        writer.write(data)
            writer.close()

        await asyncio.gather(pump(from_browser, to_server), pump(from_server, to_browser))
