"""Someone who uses rooms and card nights through their pages, with no browser."""

import html
import re
from functools import partial

from sqlalchemy import update

from cardnight.tables.evenings.storage import load_evening
from cardnight.tables.people.people import find_person
from cardnight.tables.store import schema
from tests.hosting import BRISK_EIGHTS, HostedTable
from tests.web.visitor import Visitor

BRISK = {f"option-{name}": value for name, value in BRISK_EIGHTS.items()}


def words(page):
    """A page as it reads, without its markup."""
    return " ".join(html.unescape(re.sub(r"</?(bdi|span|b)\b[^>]*>", "", page)).split())


def rows(page, table_class):
    """The cells of the rows of the first table of a kind."""
    table = re.search(rf'(?s)<table class="[^"]*{table_class}.*?</thead>(.*?)</table>', page)[1]
    cells = [re.findall(r"(?s)<t[hd][^>]*>(.*?)</t[hd]>", row) for row in table.split("</tr>")[:-1]]
    return [[words(re.sub(r"<[^>]+>", "", cell)) for cell in row] for row in cells]


def read(server, query, *arguments):
    return server.run(server.service.database.read, partial(query, *arguments))


def make_older(server, seconds):
    """Has so long go by for every card night, with its people and its games."""
    times = {
        schema.evenings: ("changed_at", "ends_at"),
        schema.attendees: ("seen_at",),
        schema.members: ("seen_at",),
        schema.tables: ("moved_at",),
        schema.pads: ("moved_at",),
    }

    def age(connection):
        for table, names in times.items():
            connection.execute(update(table).values({name: table.c[name] - seconds for name in names}))

    server.run(server.service.database.write, age)


class Relative(Visitor):
    def __init__(self, server, name):
        super().__init__(server)
        self.name, self.room, self.night = name, None, None

    @property
    def id(self):
        return read(self.server, find_person, self.http.cookies["cardnight"]).id

    def post(self, path, **form):
        """Sends a form that should be accepted, and gives the path that it leads to."""
        reply = self.http.post(path, data=form)
        assert reply.status_code == 303, words(reply.text)[-400:]
        return reply.headers["Location"]

    def refusal(self, path, **form):
        reply = self.http.post(path, data=form)
        assert 400 <= reply.status_code < 500, reply.status_code
        return words(reply.text)

    def page(self, path):
        return self.http.get(path).raise_for_status().text

    def reads(self, path):
        return words(self.page(path))

    # Rooms

    def found_room(self, name="Cousins"):
        self.room = self.post("/rooms", name=self.name, room=name)
        return self.room

    def join_room(self, room, **form):
        self.room = self.post(room, name=self.name, **form)

    def play_with(self, *others, game="go-fish", **form):
        """Opens a table in the room, with these members seated."""
        seats = {f"seat-{seat}": other.id for seat, other in enumerate(others, 1)}
        return self.set_up(game, **{"players": len(others) + 1, "room": self.room[3:], **seats, **form})

    def says_they_are(self, member, room):
        self.room = self.post(f"{room}/me", person=member.id)

    def answer(self, asker, person, answer="yes"):
        return self.post("/returns", asker=asker.id, person=person, answer=answer)

    def members(self):
        return [row[0] for row in rows(self.page(f"{self.room}/members"), "leaderboard")]

    # Card nights

    def start_night(self, *others):
        for each in (self, *others):
            each.night = self.post(f"{self.room}/evening") if each is self else self.night
        return self.night

    def join_night(self, night):
        self.night = self.post(night, name=self.name)

    @property
    def evening(self):
        return read(self.server, load_evening, self.night[3:])

    def act(self, action, **form):
        return self.post(f"{self.night}/{action}", **{"round": self.evening.round, **form})

    def pick(self, game, **form):
        """Has the game dealt, and gives its tables."""
        self.act(f"games/{game}", **form)
        return self.tables()

    def tables(self):
        return [HostedTable(self.server, each.game.id) for each in self.evening.in_play]

    def offered(self):
        return re.findall(r"<h3>(.+?)</h3>", self.page(self.night))

    def called_to(self):
        return re.findall(r'data-go="(.+?)"', self.page(self.night))

    def standings(self):
        return rows(self.page(self.night), "standings")

    def next_game(self, table):
        self.night = "/" + self.open(table.url).ask("next-game")["path"]
        return self.night
