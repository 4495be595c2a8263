"""Opening a database: a new one, an older one and one that must be refused."""

import json
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

import cardnight
from cardnight.tables.errors import StorageTrouble
from cardnight.tables.play.state import Settings
from cardnight.tables.store import schema
from cardnight.tables.store.opening import opened
from cardnight.tables.store.places import FILE_NAME, place_of
from cardnight.tables.store.versions import migrate
from cardnight.tables.tokens import hashed, new_id, new_secret
from tests.hosting import TOKENS, HostedTable, Server
from tests.storage.looking import connected, rows_in
from tests.web.visitor import Visitor


def test_the_migrations_make_the_schema(tmp_path, database):
    with opened(place_of(tmp_path, database)) as engine, engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_sqlite_waits_for_the_disk(tmp_path):
    with opened(place_of(tmp_path)) as engine, engine.connect() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA synchronous")) == 2


def lay_first_schema(place):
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
    rest = ("host", 0, None, None, False, None, 0, 0)
    rows = [
        ("people", "ann", hashed(secret), "Ann", "", 0),
        ("tables", table_id, new_id(), "four-aces", json.dumps(setup), json.dumps(settings), *rest),
        (
            "seats",
            table_id,
            0,
            "Ann",
            "",
            None,
            "ann",
            hashed(TOKENS[0]),
            False,
            0,
            0,
            "",
            False,
            True,
            False,
            None,
        ),
        ("moves", table_id, 0, json.dumps([deal]), None, None, 0),
        ("moves", table_id, 1, json.dumps([move]), 0, "first", 0),
    ]
    with connected(place) as connection:
        migrate(connection, "1")
        for name, *values in rows:
            named = {f"value{at}": value for at, value in enumerate(values)}
            connection.execute(text(f"INSERT INTO {name} VALUES (:{', :'.join(named)})"), named)
    return game, table_id, secret


def test_a_database_of_the_first_schema_opens_whole(tmp_path, database):
    game, table_id, secret = lay_first_schema(place_of(tmp_path, database))
    with Server(tmp_path, database=database) as server, Visitor(server) as ann:
        ann.http.post("/me/arrive", data={"secret": secret, "confirmed": "yes"})
        table = HostedTable(server, table_id)
        assert table.state.game.record() == game.record()
        assert table.state.settings == Settings(speed="slow", hints=True, bot_level="normal")
        assert table_id in ann.http.get("/").text
        assert ann.http.get(f"{table.url}/deal").status_code == 200
        socket = ann.open(table.url)
        assert socket.play(str(game.legal_moves()[0])) is None
        socket.think("deal", kind="any")
        assert server.run(server.service.table, table.state.rematch_id).state.deal.kind == "any"


def test_a_paused_table_that_everyone_had_left_is_played_out_after_the_upgrade(tmp_path, database):
    place = place_of(tmp_path, database)
    _, table_id, _ = lay_first_schema(place)
    with connected(place) as connection:
        (row,) = rows_in(place)["tables"]
        settings = json.dumps(row["settings"] | {"paused_by": "Ann"})
        connection.execute(text("UPDATE tables SET settings = :settings"), {"settings": settings})
        connection.execute(text("UPDATE seats SET has_resigned = true, bot = 'normal'"))
    with Server(tmp_path, database=database) as server:
        assert HostedTable(server, table_id).settled().is_over


def test_a_game_by_turns_that_had_ended_is_on_the_home_page_after_the_upgrade(tmp_path, database):
    place = place_of(tmp_path, database)
    _, table_id, secret = lay_first_schema(place)
    with connected(place) as connection:
        (row,) = rows_in(place)["tables"]
        ended = {"settings": json.dumps(row["settings"] | {"by_turns": True}), "now": time.time()}
        connection.execute(
            text("UPDATE tables SET settings = :settings, is_over = true, moved_at = :now"), ended
        )
    with Server(tmp_path, database=database) as server, Visitor(server) as ann:
        ann.http.post("/me/arrive", data={"secret": secret, "confirmed": "yes"})
        assert f"replay#{table_id}" in ann.http.get("/").text


def test_a_backup_is_made_before_an_upgrade_and_only_then(tmp_path, database):
    place = place_of(tmp_path, database)
    lay_first_schema(place)
    before = rows_in(place)
    with opened(place):
        pass
    (backup,) = place.backups.iterdir()
    assert rows_in(place_of(tmp_path, f"sqlite:///{backup}")) == before != rows_in(place)
    backup.unlink()
    with opened(place):
        assert list(place.backups.iterdir()) == []


def test_with_nowhere_for_the_backup_nothing_is_upgraded(tmp_path, database):
    place = place_of(tmp_path, database)
    lay_first_schema(place)
    before = rows_in(place)
    place.backups.touch()
    with pytest.raises(StorageTrouble, match="could not be backed up"), opened(place):
        pass
    assert rows_in(place) == before


def test_an_upgrade_that_fails_half_way_changes_nothing(tmp_path, database):
    place = place_of(tmp_path, database)
    lay_first_schema(place)
    with connected(place) as connection:
        connection.execute(text("CREATE TABLE deals (in_the_way INTEGER)"))
    before = rows_in(place)
    with pytest.raises(StorageTrouble, match="already exists"), opened(place):
        pass
    assert rows_in(place) == before


def test_a_later_versions_database_is_not_opened_or_altered(tmp_path, database):
    place = place_of(tmp_path, database)
    lay_first_schema(place)
    with connected(place) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))

    def contents():
        return rows_in(place) if database else place.database.read_bytes()

    before = contents()
    with pytest.raises(StorageTrouble, match="newer version"), opened(place):
        pass
    assert contents() == before
    assert not place.backups.exists()


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list" * 20)
    with pytest.raises(StorageTrouble, match="not a database"), opened(place_of(tmp_path)):
        pass
    assert (tmp_path / FILE_NAME).read_text() == "a shopping list" * 20


@pytest.mark.parametrize(("url", "says"), [("tables.db", "as a URL"), ("sqlite://", "in memory")])
def test_a_bad_database_url(tmp_path, url, says):
    with pytest.raises(StorageTrouble, match=says):
        place_of(tmp_path, url)


def test_a_database_that_cannot_be_reached_is_named_without_its_password(tmp_path):
    place = place_of(tmp_path, f"postgres://ann:hunter2@/cards?host={tmp_path}&password=hunter2")
    with (
        pytest.raises(StorageTrouble, match=r"postgres://ann:\*+@/cards cannot be used") as trouble,
        opened(place),
    ):
        pass
    assert "hunter2" not in str(trouble.value)
