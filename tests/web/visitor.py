"""Someone who visits the pages and the sockets as a browser would, without one."""

import json
import re
import time
from contextlib import ExitStack, suppress

from websockets import ConnectionClosed
from websockets.sync.client import connect

from cardnight.tables.tokens import new_id
from tests.hosting import HostedTable
from tests.programs import client_for
from tests.web.following import Follower

_TIMEOUT = 30


def cards_in(messages):
    return set(re.findall(r"\b[2-9TJQKA][CDHS]\b", json.dumps(messages)))


class Visitor(ExitStack):
    def __init__(self, server):
        super().__init__()
        self.server = server
        self.http = self.enter_context(client_for(server.url))
        self.http.headers["Accept"] = "text/html"

    def set_up(self, game, **form):
        reply = self.http.post(f"/games/{game}", data={"name": "Ann", "company": "friends", **form})
        assert reply.status_code == 303, reply.text
        return HostedTable(self.server, reply.headers["Location"].removeprefix("/t/"))

    def join(self, table, name):
        return self.http.post(table.url, data={"name": name})

    def connect(self, url, origin=None, route=None):
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())}
        address = f"{url.replace('http', 'ws', 1)}/socket" + (f"?route={route}" if route else "")
        socket = connect(address, origin=origin, additional_headers=cookies, proxy=None, max_queue=None)
        return Socket(self.enter_context(socket))

    def open(self, url, token=None, route=None):
        socket = self.connect(url, route=route)
        socket.send("hello", token=token)
        socket.receive()
        return socket

    def sit(self, table, seat):
        return self.open(table.url, table.tokens[seat])


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []
        #: Each update as it came over the wire.
        self.updates = []
        self.follower = Follower()

    def send(self, kind, /, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        while (message := self.follower.read(text := self.connection.recv(_TIMEOUT)))["type"] == "probe":
            pass
        if message["type"] == "table":
            self.updates.append(text)
        if message["type"] != "pong":
            self.heard.append(message)
        return message

    def wait_to_be_closed(self):
        """Returns the code with which it was."""
        with suppress(ConnectionClosed):
            while True:
                self.receive()
        return self.connection.close_code

    def news(self):
        """All that the server has had to say since last time. The second ping outwaits a table being sent."""
        before = len(self.heard)
        for _ in range(2):
            self.send("ping")
            while self.receive()["type"] != "pong":
                pass
        return self.heard[before:]

    @property
    def table(self):
        self.news()
        return next(message for message in reversed(self.heard) if message["type"] == "table")

    def ask(self, kind, /, **fields):
        """The reply, if there is one beside the table itself."""
        self.send(kind, **fields)
        return next((message for message in self.news() if message["type"] != "table"), None)

    def think(self, kind, /, **fields):
        """The table, once the server has worked out its answer."""
        self.send(kind, **fields)
        while self.table["is_thinking"]:
            time.sleep(0.02)
        return self.table

    @property
    def refusals(self):
        return [message["message"] for message in self.heard if message["type"] == "refused"]

    def play(self, move, **fields):
        return self.ask("move", **{"move": move, "id": new_id(), "prompt": self.table["prompt"], **fields})
