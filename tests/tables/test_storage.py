"""The database: its schema, and what happens when it fails."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine, insert, select, text
from sqlalchemy.exc import OperationalError

import cardnight
from cardnight.tables import schema
from cardnight.tables.database import Database
from cardnight.tables.errors import StorageTrouble
from cardnight.tables.opening import FILE_NAME, database_url, migrations, opened
from cardnight.tables.state import Settings
from cardnight.tables.tokens import hashed, new_id, new_secret
from tests.hosting import TOKENS, HostedTable, Server
from tests.web.visitor import Visitor


def test_the_migrations_make_the_schema(tmp_path):
    with opened(database_url(tmp_path)) as engine, engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA synchronous")) == 2


def test_a_database_of_the_first_schema_opens_whole(tmp_path):
    game = cardnight.new_game("four-aces", seed=1)
    game.play(game.legal_moves()[0])
    setup = game.record()
    deal, move = setup.pop("steps")
    table_id, secret = new_id(), new_secret()
    settings = {
        "by_turns": False,
        "turn_limit": 0,
        "speed": "slow",
        "paused_by": "",
        "takeback": [0, None, []],
    }
    rest = ("host", 0, None, None, 0, None, 0, 0)
    rows = [
        ("people", "ann", hashed(secret), "Ann", "", 0),
        ("tables", table_id, new_id(), "four-aces", json.dumps(setup), json.dumps(settings), *rest),
        ("seats", table_id, 0, "Ann", "", None, "ann", hashed(TOKENS[0]), 0, 0, 0, "", 0, 1, 0, None),
        ("moves", table_id, 0, json.dumps([deal]), None, None, 0),
        ("moves", table_id, 1, json.dumps([move]), 0, "first", 0),
    ]
    engine = create_engine(database_url(tmp_path))
    with engine.begin() as connection:
        command.upgrade(migrations(connection), "1")
        for name, *values in rows:
            connection.exec_driver_sql(
                f"INSERT INTO {name} VALUES ({','.join('?' * len(values))})", (*values,)
            )
    engine.dispose()

    with Server(tmp_path) as server, Visitor(server) as ann:
        ann.http.post("/me/arrive", data={"secret": secret, "confirmed": "yes"})
        table = HostedTable(server, table_id)
        assert table.state.game.record() == game.record()
        assert table.state.settings == Settings(speed="slow", hints=True, bot_level="normal")
        assert table_id in ann.http.get("/").text
        assert ann.http.get(f"{table.url}/deal").status_code == 200
        socket = ann.open(table.url)
        assert socket.play(str(game.legal_moves()[0])) is None
        socket.think("deal", kind="any")
        assert server.run(server.hall.table, table.state.rematch_id).state.deal.kind == "any"


def test_a_database_from_a_newer_version_is_refused(tmp_path):
    with opened(database_url(tmp_path)) as engine, engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(StorageTrouble, match="newer version"), opened(database_url(tmp_path)):
        pass


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list" * 20)
    with pytest.raises(StorageTrouble, match="not a database"), opened(database_url(tmp_path)):
        pass
    assert (tmp_path / FILE_NAME).read_text() == "a shopping list" * 20


@pytest.mark.parametrize(("url", "says"), [("tables.db", "as a URL"), ("sqlite://", "in memory")])
def test_a_bad_database_url(tmp_path, url, says):
    with pytest.raises(StorageTrouble, match=says):
        database_url(tmp_path, url)


def test_one_bad_write_spoils_no_other_in_its_group(tmp_path):
    def add(secret):
        row = {"id": secret, "secret_hash": secret, "name": "Ann", "picture": "", "created_at": 0}
        return lambda connection: connection.execute(insert(schema.people), row).rowcount

    async def write_together(database):
        return await asyncio.gather(
            *[database.write(add(secret)) for secret in "abac"], return_exceptions=True
        )

    with opened(database_url(tmp_path)) as engine:
        outcomes = asyncio.run(write_together(Database(engine)))
        assert [type(outcome) for outcome in outcomes] == [int, int, StorageTrouble, int]
        with engine.connect() as connection:
            assert sorted(connection.scalars(select(schema.people.c.id))) == ["a", "b", "c"]


def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_later(own_server):
    table = own_server.open("golf", people=2)
    with closing(sqlite3.connect(own_server.folder / FILE_NAME, isolation_level=None)) as disk:
        disk.execute(
            "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'the disk is full'); END"
        )
        with pytest.raises(StorageTrouble, match=r"could not be saved.*the disk is full"):
            own_server.run(table.table.play, 0, "peek", "one")
        assert table.state.game.view(0).version == 0
        disk.execute("DROP TRIGGER full")
    assert own_server.run(table.table.play, 0, "peek", "one").game.view(0).version == 1


def test_a_commit_that_only_seemed_to_fail_is_not_played_twice(own_server, monkeypatch):
    table = own_server.open("golf", people=2)
    database = own_server.hall.database
    commit = database._commit
    with monkeypatch.context() as patch:
        patch.setattr(
            database, "_commit", lambda works: commit(works) and [OperationalError("", (), OSError("lost"))]
        )
        with pytest.raises(StorageTrouble):
            own_server.run(table.table.play, 0, "peek", "one")
    assert own_server.run(table.table.play, 0, "peek", "one").game.view(0).version == 1


def test_a_damaged_table_harms_no_other(own_server):
    damaged, sound = own_server.open("golf", people=2), own_server.open("golf", people=2)
    with own_server.engine.begin() as connection:
        connection.execute(
            schema.moves.update().where(schema.moves.c.table_id == damaged.id), {"steps": ["?"]}
        )
    own_server.restart()
    with pytest.raises(StorageTrouble, match="could not be loaded"):
        damaged.settled()
    assert sound.state.game.turn == (0,)
