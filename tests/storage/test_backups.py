"""`cardnight backup` and `cardnight restore`."""

import os
import shutil
import threading

import pytest
from sqlalchemy import text
from typer.testing import CliRunner

from cardnight.cli import app
from cardnight.tables.store.places import FILE_NAME, place_of
from tests.hosting import FROZEN, HostedTable, Server
from tests.storage.looking import connected, rows_in
from tests.storage.releases import RELEASES


def run(command, *arguments, folder, database=None):
    where = ["--data", folder, *(["--database", database] if database else [])]
    return CliRunner().invoke(app, [command, *map(str, [*arguments, *where])], catch_exceptions=False)


def rows_of(file):
    return rows_in(place_of(file.parent, f"sqlite:///{file}"))


@pytest.fixture
def backup(tmp_path):
    return shutil.copy(RELEASES[0] / FILE_NAME, tmp_path / "Ann's 100% backup?.sqlite")


def test_a_backup_made_in_mid_play_is_whole(tmp_path, stored_server, database):
    table, is_done = stored_server.open("war", people=2, options={}), threading.Event()

    def keep_flipping():
        while not is_done.is_set() and not table.state.is_over:
            table.play(table.state.game.turn[0], "flip")

    acknowledged = table.play(table.state.game.turn[0], "flip").game.record()["steps"]
    player = threading.Thread(target=keep_flipping)
    player.start()
    done = run("backup", folder=tmp_path, database=database)
    is_done.set()
    player.join()
    (file,) = (tmp_path / "backups").iterdir()
    assert done.stdout == f"Backed up to {file}\n"
    assert file.stat().st_mode & 0o077 == 0
    assert run("restore", file, folder=tmp_path / "elsewhere").exit_code == 0
    with Server(tmp_path / "elsewhere") as restored:
        steps = HostedTable(restored, table.id).state.game.record()["steps"]
    assert steps[: len(acknowledged)] == acknowledged
    assert steps == table.state.game.record()["steps"][: len(steps)]


def test_a_restore_replaces_every_row_and_keeps_what_was_there(tmp_path, database):
    backup = shutil.copy(RELEASES[0] / FILE_NAME, tmp_path / "backup.sqlite")
    with Server(tmp_path, FROZEN, database=database) as server:
        server.open("golf")
        before = rows_in(server.place)
        refused = run("restore", backup, folder=tmp_path, database=database)
        assert (refused.exit_code, "server is using" in refused.stderr) == (1, True)
        assert rows_in(server.place) == before
    done = run("restore", backup, folder=tmp_path, database=database)
    (kept,) = (tmp_path / "backups").glob("*.sqlite")
    assert str(kept) in done.stdout
    assert rows_of(kept) == before
    assert rows_in(server.place) == rows_of(backup)
    assert run("backup", tmp_path / "again.sqlite", folder=tmp_path, database=database).exit_code == 0
    assert rows_of(tmp_path / "again.sqlite") == rows_of(backup)


def test_a_ruined_database_can_be_restored(tmp_path, backup):
    (tmp_path / FILE_NAME).write_text("ruined" * 100)
    (tmp_path / f"{FILE_NAME}-wal").write_text("and its log")
    assert run("restore", backup, folder=tmp_path).exit_code == 0
    assert rows_in(place_of(tmp_path))["tables"]
    assert sorted(file.read_text()[:6] for file in (tmp_path / "backups").iterdir()) == ["and it", "ruined"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can write in someone else's folder")
def test_what_root_restores_still_belongs_to_the_server(tmp_path, backup):
    (data := tmp_path / "data").mkdir()
    os.chown(data, 1234, 1234)
    assert [run("restore", backup, folder=data).exit_code for _ in range(2)] == [0, 0]
    assert {path.stat().st_uid for path in data.rglob("*")} == {1234}


def test_a_last_slash_makes_a_folder(tmp_path, backup):
    shutil.copy(backup, tmp_path / FILE_NAME)
    for name in ("2026.12.25/", "plain"):
        assert run("backup", f"{tmp_path}/{name}", folder=tmp_path).exit_code == 0
    assert ((tmp_path / "2026.12.25").is_dir(), (tmp_path / "plain").is_file()) == (True, True)
    assert "is a folder; name one" in run("restore", tmp_path / "2026.12.25", folder=tmp_path).stderr


def make_newer(file):
    with connected(place_of(file.parent)._replace(database=file)) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda file: file.unlink(), "There is no file"),
        (lambda file: file.write_text(""), "is not a backup"),
        (lambda file: file.write_text("a shopping list" * 20), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-20_000]), "malformed|damaged"),
        (make_newer, "newer version"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(tmp_path, backup, spoil, says):
    shutil.copy(backup, tmp_path / FILE_NAME)
    spoil(backup)
    refused = run("restore", backup, folder=tmp_path)
    assert refused.exit_code == 1
    assert any(words in refused.stderr for words in says.split("|"))
    assert (tmp_path / FILE_NAME).read_bytes() == (RELEASES[0] / FILE_NAME).read_bytes()


def test_a_backup_writes_over_nothing_unasked(tmp_path, backup):
    assert "There is no database at" in run("backup", folder=tmp_path).stderr
    database = shutil.copy(backup, tmp_path / FILE_NAME)
    backup.write_text("precious")
    assert "exists already" in run("backup", backup, folder=tmp_path).stderr
    assert "the database itself" in run("backup", database, "--replace", folder=tmp_path).stderr
    assert backup.read_text() == "precious"
    assert run("backup", backup, "--replace", folder=tmp_path).exit_code == 0
    assert backup.read_bytes().startswith(b"SQLite")


def test_in_a_folder_that_others_can_read_the_database_and_its_copies_are_private(tmp_path):
    tmp_path.chmod(0o755)
    with Server(tmp_path) as server:
        server.open("golf", people=2)
        assert run("backup", tmp_path / "copy.sqlite", folder=tmp_path).exit_code == 0
        modes = [file.stat().st_mode for file in tmp_path.glob("*.sqlite*") if file.suffix != ".lock"]
    assert run("restore", tmp_path / "copy.sqlite", folder=tmp_path).exit_code == 0
    modes += [file.stat().st_mode for file in (tmp_path / "backups").iterdir()]
    assert {mode & 0o777 for mode in modes} == {0o600}
