"""Backups. Each is one SQLite file, whatever it was made from, and can be restored to either database."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, Table, insert, select, text

from cardnight.tables.errors import Unusable
from cardnight.tables.store import postgres, sqlite
from cardnight.tables.store.files import give_to_folders_owner, make_folder
from cardnight.tables.store.places import Place, explaining
from cardnight.tables.store.versions import migrate, version_of

_ROWS_AT_A_TIME = 2000
_VERSION_TABLE = Table("alembic_version", MetaData())
_SIDE_FILES = ("-wal", "-shm", "-journal")


def dated_file(folder: Path, name: str = "cardnight") -> Path:
    """A path in the folder that has the time in its name, and does not exist yet."""
    stem = f"{name}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    files = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.sqlite" for number in count(1))
    return next(file for file in files if not file.exists())


def back_up(place: Place, file: Path) -> None:
    """Copies a consistent snapshot of the database to a file. Servers may go on using it meanwhile."""
    if isinstance(place.database, Path) and not place.database.exists():
        raise Unusable(f"There is no database at {place}; say where it is with --data or --database.")
    if isinstance(place.database, Path) and file.resolve() == place.database.resolve():
        raise Unusable(f"{file} is the database itself; choose another name for the backup.")
    with explaining(f"{place} could not be backed up to {file}"), _draft_beside(file) as draft:
        if isinstance(place.database, Path):
            _copy_file(place.database, draft)
        else:
            _export(place.database, draft)
        _put_in_place(draft, file)


def restore(place: Place, backup: Path) -> Path | None:
    """Replace the database with a backup. Returns where what it held before has been kept, if anything."""
    with explaining(f"{backup} could not be restored to {place}"):
        _check(backup)
        kept = dated_file(place.backups, "before-restore")
        if isinstance(place.database, Path):
            _restore_file(place.database, backup, kept)
        else:
            _restore_shared(place, place.database, backup, kept)
    return kept if kept.exists() else None


def _check(backup: Path) -> None:
    if backup.is_dir():
        raise Unusable(f"{backup} is a folder; name one of the backups in it.")
    if not backup.is_file():
        raise Unusable(f"There is no file {backup}.")
    with explaining(f"{backup} cannot be restored"), sqlite.reading_engine(backup).connect() as connection:
        if version_of(connection, "That backup") is None:
            raise Unusable(f"{backup} is not a backup of Card Night.")
        if connection.scalar(text("PRAGMA integrity_check")) != "ok":
            raise Unusable(f"{backup} is damaged, so nothing has been restored.")


def _restore_file(file: Path, backup: Path, kept: Path) -> None:
    with sqlite.claimed(file, "stop it before you restore"), _draft_beside(file) as draft:
        _copy_file(backup, draft)
        if file.exists():
            _set_aside(file, kept)
        for ending in _SIDE_FILES:
            Path(f"{file}{ending}").unlink(missing_ok=True)
        _put_in_place(draft, file)


def _set_aside(file: Path, kept: Path) -> None:
    """Keeps the old database by copying its files, not its rows, since it may well be damaged."""
    make_folder(kept.parent)
    for ending in ("", *_SIDE_FILES):
        if Path(f"{file}{ending}").exists():
            give_to_folders_owner(Path(shutil.copy(f"{file}{ending}", f"{kept}{ending}")))


def _restore_shared(place: Place, url: URL, backup: Path, kept: Path) -> None:
    engine = postgres.shared_engine(url)
    try:
        with engine.connect() as target, postgres.for_writing(target).begin():
            postgres.wait_for_turn(target)
            postgres.keep_servers_out("before you restore it", target)
            if (version := version_of(target, advice="restore into a new, empty one instead")) is not None:
                back_up(place, kept)
                for table in [*reversed(_tables_at(version)), _VERSION_TABLE]:
                    table.drop(target)
            with sqlite.reading_engine(backup).connect() as source:
                _copy_rows(source, target)
    finally:
        engine.dispose()


def _export(url: URL, file: Path) -> None:
    engine = postgres.shared_engine(url)
    try:
        with engine.connect() as source, sqlite.plain_engine(file).begin() as target:
            _copy_rows(source, target)
    finally:
        engine.dispose()


def _copy_file(file: Path, copy: Path) -> None:
    with sqlite.reading_engine(file).connect() as connection:
        connection.execution_options(begins=False).execute(text("VACUUM INTO :copy"), {"copy": str(copy)})


def _copy_rows(source: Connection, target: Connection) -> None:
    """Copies every row into an empty database, after migrating that to the source's version."""
    version = version_of(source)
    if version is None:
        raise Unusable("Card Night has never used that database, so there is nothing to back up.")
    migrate(target, version)
    for table in _tables_at(version):
        rows = source.execute(select(table), execution_options={"yield_per": _ROWS_AT_A_TIME})
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])


def _tables_at(version: str) -> list[Table]:
    """Our tables at this version of the schema, parents first. A database's other tables are left alone."""
    found = MetaData()
    with sqlite.plain_engine(Path(":memory:")).begin() as blank:
        migrate(blank, version)
        found.reflect(blank, only=lambda name, _: name != _VERSION_TABLE.name)
    return found.sorted_tables


@contextmanager
def _draft_beside(file: Path) -> Iterator[Path]:
    """An empty file that only its owner can read: the database holds every hand of cards."""
    make_folder(file.parent)
    handle, name = tempfile.mkstemp(".unfinished", f"{file.name}.", file.parent)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def _put_in_place(draft: Path, file: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    give_to_folders_owner(draft)
    draft.replace(file)
