"""A device at a hosted table: what its page would say to the server, and who is really sitting at it."""

from tests.hosting import eventually
from tests.web.visitor import Visitor


class Device(Visitor):
    def __init__(self, server):
        super().__init__(server)
        #: By name, with any who have resigned.
        self.sitters = []
        #: On a shared device, who has it to themselves, and how many hands had ended when they took it.
        self.holder, self.held_since = None, 0
        self.socket, self.latest, self.token, self.picks = None, None, None, []
        #: The tables that it has been sent since the last check.
        self.unchecked = []

    def visit(self, table, link=None):
        """A page opened afresh."""
        self.http.get(table.url)
        self.holder, self.latest, self.picks = None, None, []
        self.reconnect(table, link)

    def reconnect(self, table, link=None):
        self.disconnect(table)
        self.socket = self.connect(table.url)
        self.socket.send("hello", token=self.token, link=link)
        first = self.socket.receive()
        if first["type"] == "closed":
            self.token, self.socket = None, None
            return self.visit(table)
        if link is not None and first["type"] != "unused-link":
            self.token = link
        if self.latest and self.latest["can_cover"]:
            self.socket.send("show", seat=self.latest["seat"], gathering=self.latest["gathering"])
        return self.listen()

    def disconnect(self, table):
        if self.socket is not None:
            hosted, socket, self.socket = table.table, self.socket, None
            others = len(hosted._watchers) - 1
            socket.connection.close()
            eventually(lambda: table.server.run(lambda: len(hosted._watchers) <= others), "it to be missed")

    def listen(self):
        self.socket.news()
        self.unchecked += [message for message in self.socket.heard if message["type"] == "table"]
        self.latest = self.unchecked[-1] if self.unchecked else self.latest
        self.socket.heard.clear()

    def ask(self, kind, /, **fields):
        """Whatever comes back beside the table; for a refusal, False."""
        reply = self.socket.ask(kind, **fields) or {"type": "done"}
        assert "went wrong" not in reply.get("message", "")
        return reply["type"] != "refused" and reply

    def seat_of(self, name):
        return [seat["name"] for seat in self.latest["seats"]].index(name)

    def hand_to(self, name):
        """Or with None, lay it face down."""
        self.ask("show", seat=name and self.seat_of(name), gathering=self.latest["gathering"])
        self.holder, self.held_since = name, results_in(self.latest)


def results_in(snapshot):
    result = snapshot["scene"] and snapshot["scene"]["result"]
    return result["number"] if result else 0
