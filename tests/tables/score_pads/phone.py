"""A phone with a score pad open, which asks what the pad's page asks."""

import re

from cardnight.tables.tokens import new_id


def without_the_removed(page):
    """A page's text, less the folded list from which removed pads are brought back."""
    return re.sub(r"(?s)<summary>Cancelled or removed lately.*?</details>", "", page)


def start_pad(http, game, *names, **form):
    typed = {f"name-{seat}": name for seat, name in enumerate(names)}
    reply = http.post(f"/pads/new/{game}", data={"players": len(names), **typed, **form})
    assert reply.status_code == 303, reply.text
    return Phone(http, reply.headers["Location"])


class Phone:
    """Its `sheet` is what it was last told, so it falls behind when another phone writes."""

    def __init__(self, http, path):
        self.http, self.path = http, path
        self.look()

    def look(self):
        self.sheet = self.http.get(f"{self.path}/sheet").json()
        return self.sheet

    @property
    def points(self):
        return [hand["points"] for hand in self.look()["hands"]]

    @property
    def totals(self):
        return [side["total"] for side in self.look()["sides"]]

    def add(self, *sides):
        seen = [hand["revision"] for hand in self.sheet["hands"] if hand["id"] == self.sheet["next"]]
        return self._write("PUT", self.sheet["next"], seen or [""], sides=sides)

    def correct(self, at, *sides):
        hand = self.sheet["hands"][at]
        return self._write("PUT", hand["id"], [hand["revision"]], sides=sides)

    def remove(self, at):
        hand = self.sheet["hands"][at]
        return self._write("POST", f"{hand['id']}/remove", [hand["revision"]])

    def undo(self, back=0):
        change = self.sheet["changes"][back]
        return self._write("POST", f"{change['hand']}/undo", [change["hand_revision"]], change=change["id"])

    def again(self, *also_seen, **fields):
        """The last request, as it is sent when its reply was lost or its conflict has been read."""
        method, path, body = self._last
        return self._write(
            method, path, [*body["seen"], body["revision"], *also_seen], **self._fields | fields
        )

    def set_removed(self, is_removed):
        return self.http.patch(f"{self.path}/sheet", json={"is_removed": is_removed}).json()

    def _write(self, method, path, seen, **fields):
        body = {"revision": new_id(), "seen": seen, **fields}
        self._last, self._fields = (method, path, body), fields
        reply = self.http.request(method, f"{self.path}/sheet/{path}", json=body).raise_for_status().json()
        if "error" not in reply:
            self.sheet = reply
        return reply
