"""Tables that go on being played while servers are killed, and what must be true of them afterwards."""

import random
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
from sqlalchemy import select

import cardnight
from cardnight.tables.store import schema
from cardnight.tables.tokens import new_id
from tests.hosting import FROZEN, Server, eventually
from tests.storage.looking import connected

_PLAYED_BY_PEOPLE = ("golf", "crazy-eights", "casino", "dice-500", "war", "go-fish")
#: For a server to come back, or for another to take over.
_TIMEOUT = 60


class Crowd(ExitStack):
    """People play through the API as fast as they can. Other tables are left to their bots and deadlines."""

    def __init__(self, folder, database):
        super().__init__()
        with Server(folder, FROZEN, database=database) as server:
            self.place = server.place
            self._unattended = [
                *[server.open("golf", 4, people=0, speed="fast").id for _ in range(3)],
                *[server.open("golf", 4, people=4, turn_limit=1).id for _ in range(3)],
            ]
        #: By table, the ids of the moves that were acknowledged, in order.
        self._acknowledged = defaultdict(list)
        self._stored = {}
        self._is_leaving = threading.Event()

    def start(self, new_client):
        threads = self.enter_context(ThreadPoolExecutor(len(_PLAYED_BY_PEOPLE)))
        self.callback(self._is_leaving.set)
        self._players = [threads.submit(self._play, game, new_client) for game in _PLAYED_BY_PEOPLE]

    def wait_for_play(self):
        before = self._count()
        eventually(lambda: self._count() > before + 10, "people to move", _TIMEOUT)

    def check_nothing_is_lost(self):
        acknowledged = {table: list(ids) for table, ids in list(self._acknowledged.items())}
        earlier, self._stored = self._stored, self._read_moves()
        for table, moves in earlier.items():
            assert self._stored[table][: len(moves)] == moves
        for table, ids in acknowledged.items():
            assert _ids_in(self._stored[table])[: len(ids)] == ids

    def check_bots_and_deadlines_carry_on(self):
        """Nobody asks for these tables, so the server must wake them by itself."""

        def have_moved():
            time.sleep(0.1)
            now = self._read_moves(schema.moves.c.table_id.in_(self._unattended))
            return all(
                len(now[table]) > len(self._stored[table]) or self._game(table, now).is_over
                for table in self._unattended
            )

        eventually(have_moved, "the bots and deadlines", _TIMEOUT)

    def finish(self):
        """Just what was acknowledged is stored, once each; and every table's moves make a legal game."""
        self._is_leaving.set()
        for player in self._players:
            player.result()
        self.check_nothing_is_lost()
        for table, moves in self._stored.items():
            assert [move.number for move in moves] == list(range(len(moves)))
            assert _ids_in(moves) == self._acknowledged[table]
            self._game(table, self._stored)
        return self._count()

    def _count(self):
        for player in self._players:
            assert self._is_leaving.is_set() or not player.done(), player.exception()
        return sum(map(len, list(self._acknowledged.values())))

    def _read_moves(self, *conditions):
        moves = defaultdict(list)
        with connected(self.place) as connection:
            for move in connection.execute(select(schema.moves).where(*conditions).order_by("number")):
                moves[move.table_id].append(move)
        return moves

    def _game(self, table, moves):
        with connected(self.place) as connection:
            setup = connection.scalar(select(schema.tables.c.setup).where(schema.tables.c.id == table))
        return cardnight.from_record(
            {**setup, "steps": [step for move in moves[table] for step in move.steps]}
        )

    def _play(self, game, new_client):
        with new_client() as http:
            while not self._is_leaving.is_set():
                # A seat whose reply was lost is lost too, so then they start again.
                with suppress(httpx.HTTPError):
                    self._play_at(http, *_new_table(http, game))
                time.sleep(0.05)

    def _play_at(self, http, table, tokens):
        seen = _answered(http, "GET", table, tokens[0]).json()
        while not seen["is_over"] and not self._is_leaving.is_set():
            seat = seen["turn"][0]
            if seat != seen["seat"]:
                seen = _answered(http, "GET", table, tokens[seat]).json()
            body = {"move": random.choice(seen["legal_moves"]), "id": new_id(), "prompt": seen["prompt"]}
            reply = _answered(http, "POST", f"{table}/moves", tokens[seat], body)
            if reply.status_code != 425:
                assert reply.status_code == 200, reply.text
                self._acknowledged[table].append(body["id"])
                seen = reply.json()


def _new_table(http, game):
    table = http.post("api/tables", json={"game": game, "players": 2}).raise_for_status().json()["id"]
    seats = [http.post(f"api/tables/{table}/seats", json={"name": name}) for name in ("Ann", "Bo")]
    return table, [seat.raise_for_status().json()["token"] for seat in seats]


def _answered(http, method, path, token, body=None):
    """The same request is sent until a server answers it."""
    deadline = time.monotonic() + _TIMEOUT
    while True:
        with suppress(httpx.TransportError):
            reply = http.request(
                method, f"api/tables/{path}", json=body, headers={"Authorization": f"Bearer {token}"}
            )
            if reply.status_code not in (502, 503):
                return reply
        assert time.monotonic() < deadline, "no server answered"
        time.sleep(0.1)


def _ids_in(moves):
    return [move.command_id for move in moves if move.command_id]
