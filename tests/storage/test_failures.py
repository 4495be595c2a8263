"""What happens when the database fails, or one table does."""

import asyncio
import resource
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import replace

import pytest
from sqlalchemy import insert, text, update
from sqlalchemy.exc import OperationalError

from cardnight.tables.errors import Damaged, Refusal, StorageTrouble
from cardnight.tables.runtime import pacing
from cardnight.tables.runtime import table as table_module
from cardnight.tables.store import database as database_module
from cardnight.tables.store import schema
from cardnight.tables.store.changes import save_all
from tests.hosting import FROZEN, NO_DELAYS, Server, eventually
from tests.programs import ServerProcess, client_for
from tests.storage.looking import connected, rows_in
from tests.web.visitor import Visitor


def move(table, text, command_id="one", seat=0):
    with client_for(table.api) as http:
        headers = {"Authorization": f"Bearer {table.tokens[seat]}"}
        return http.post("/moves", json={"move": text, "id": command_id}, headers=headers)


def moves_at(table):
    return table.state.game.record()["steps"][1:]


@contextmanager
def locked(place):
    with connected(place) as connection:
        is_sqlite = connection.dialect.name == "sqlite"
        connection.execute(text("DELETE FROM pads" if is_sqlite else "LOCK moves IN EXCLUSIVE MODE"))
        yield


def test_a_locked_database_refuses_a_move_until_it_is_free(stored_server):
    table = stored_server.open("golf", people=2)
    with locked(stored_server.place):
        refusal = move(table, "peek")
        assert refusal.status_code == 503
        assert "something else has locked the server's database" in refusal.json()["error"]
        assert moves_at(table) == []
    assert move(table, "peek").status_code == 200
    assert moves_at(table) == ["0: peek"]


def test_a_turn_that_runs_out_while_nothing_can_be_saved_starts_again(own_server, monkeypatch):
    attempts = []

    def fail_once(*arguments):
        attempts.append(time.monotonic())
        if len(attempts) == 1:
            raise OperationalError("", (), OSError("full"))
        save_all(*arguments)

    monkeypatch.setattr(database_module, "save_all", fail_once)
    monkeypatch.setattr(pacing, "_STORAGE_RETRY", 0)
    own_server.service.timing = replace(FROZEN, deadlines=0.01)
    own_server.open("golf", people=2, turn_limit=30).wait_until(lambda state: state.remarks)
    assert attempts[1] - attempts[0] > 0.29


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk_refuses_moves_and_holds_bots_until_there_is_room(tmp_path):
    with ServerProcess("--data", tmp_path) as server:
        http = server.http

        def open_table(**bots):
            return (
                "/api/tables/"
                + http.post("/api/tables", json={"game": "golf", "players": 2, **bots}).json()["id"]
            )

        table = open_table(bots={"1": "normal"})
        ann = {"Authorization": f"Bearer {http.post(f'{table}/seats', json={'name': 'Ann'}).json()['token']}"}
        robots = open_table(bots={"0": "normal", "1": "normal"})
        size = (tmp_path / "cardnight.sqlite-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
        eventually(lambda: "The database failed" in server.log, "a bot's move to fail")
        refusal = http.post(f"{table}/moves", json={"move": "peek", "id": "1"}, headers=ann)
        assert refusal.status_code == 503
        assert "disk is full" in refusal.json()["error"]
        assert http.get(table, headers=ann).json()["view"]["version"] == 0
        held_at = http.get(robots).json()["version"]

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        played = http.post(f"{table}/moves", json={"move": "peek", "id": "1"}, headers=ann)
        assert played.json()["view"]["version"] == 1
        eventually(lambda: http.get(robots).json()["version"] > held_at, "the bots to carry on")


def test_while_postgres_is_down_moves_are_refused_and_afterwards_bots_carry_on(tmp_path, postgres):
    with Server(tmp_path, FROZEN, database=postgres.new_database()) as server, Visitor(server) as ann:
        table, with_bot = server.open("golf", people=2), server.open("golf").play_all("0: peek", "0: take 1")
        socket = ann.sit(table, 0)
        postgres.stop()
        try:
            socket.wait_to_be_closed()
            refusal = move(table, "peek")
            assert refusal.status_code == 503
            assert "database cannot be reached" in refusal.json()["error"]
            assert "database cannot be reached" in ann.sit(table, 0).refusals[0]
            server.service.timing = NO_DELAYS
        finally:
            postgres.start()
        assert move(table, "peek").status_code == 200
        eventually(lambda: with_bot.id in server.service.cache, "the bot's table to be woken")
        assert with_bot.settled().game.turn == (0,)


def test_a_database_that_hangs_is_given_up_on_and_its_late_commit_is_not_repeated(stored_server, monkeypatch):
    table, freed = stored_server.open("golf", people=2), threading.Event()
    assert moves_at(table) == []
    with monkeypatch.context() as patch:
        patch.setattr(database_module, "save_all", lambda *arguments: freed.wait() and save_all(*arguments))
        patch.setattr(database_module, "_TIMEOUT", 0.5)
        refusal = move(table, "peek")
        freed.set()
    assert (refusal.status_code, "not answering" in refusal.json()["error"]) == (503, True)
    assert move(table, "peek").status_code == 200
    assert moves_at(table) == ["0: peek"]


def test_one_tables_bad_row_spoils_no_other_in_its_group(stored_server):
    tables = [stored_server.open("golf", people=2).table for _ in range(5)]
    with connected(stored_server.place) as connection:
        connection.execute(
            insert(schema.moves), {"table_id": tables[2].state.id, "number": 1, "steps": [], "undoes": 0}
        )

    async def play_together():
        return await asyncio.gather(
            *[table.play(0, "peek", "one") for table in tables], return_exceptions=True
        )

    outcomes = stored_server.run(play_together)
    assert [isinstance(outcome, StorageTrouble) for outcome in outcomes] == [False, False, True, False, False]
    assert [row["steps"] for row in rows_in(stored_server.place)["moves"]].count(["0: peek"]) == 4


@pytest.mark.parametrize("steps", [["?"], 7])
def test_a_damaged_table_harms_no_other(tmp_path, database, steps, caplog):
    with Server(tmp_path, FROZEN, database=database) as server:
        damaged, sound = [server.open("golf").play_all("0: peek", "0: take 1") for _ in range(2)]
        with server.stopped(), connected(server.place) as connection:
            connection.execute(
                update(schema.moves).where(schema.moves.c.table_id == damaged.id), {"steps": steps}
            )
            server.timing = NO_DELAYS
        eventually(lambda: sound.id in server.service.cache, "the sound table to be woken")
        assert sound.settled().game.turn == (0,)
        with pytest.raises(Damaged, match="could not be loaded"):
            damaged.settled()
    assert caplog.text.count(f"The table {damaged.id[:4]}… could not be loaded") == 1


def test_a_table_of_a_game_that_is_no_longer_installed_spoils_no_list(own_server):
    with Visitor(own_server) as ann:
        room = ann.http.post("/rooms", data={"name": "Ann", "room": "Den"}).headers["Location"]
        table = ann.set_up("golf", room=room.removeprefix("/r/"))
        with own_server.stopped(), connected(own_server.place) as connection:
            connection.execute(update(schema.tables), {"game": "gone"})
        assert [ann.http.get(path).status_code for path in ("/", room, table.url)] == [200, 200, 503]


def test_a_table_whose_code_throws_is_unchanged_and_harms_no_other(own_server, monkeypatch, caplog):
    broken, sound = own_server.open("golf", people=2), own_server.open("war", people=2)
    with Visitor(own_server) as ann, monkeypatch.context() as patch:
        socket = ann.sit(broken, 0)
        play = table_module.playing.play
        patch.setattr(
            table_module.playing,
            "play",
            lambda state, *rest: 1 / 0 if state.id == broken.id else play(state, *rest),
        )
        assert "nothing has changed" in socket.play("peek")["message"]
        assert move(broken, "peek").status_code == 500
        assert move(sound, "flip").status_code == 200
    assert "ZeroDivisionError" in caplog.text
    assert move(broken, "peek").status_code == 200


def test_a_table_holds_only_so_many_moves(own_server, monkeypatch):
    monkeypatch.setattr(table_module, "LONGEST_HISTORY", 2)
    table = own_server.open("golf", people=2).play_all("0: peek")
    with pytest.raises(Refusal, match="can hold 2 moves"):
        table.play(0, "draw")
