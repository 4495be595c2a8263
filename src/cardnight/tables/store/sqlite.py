"""An SQLite file, which one server has to itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event

from cardnight.tables.errors import Unusable
from cardnight.tables.store.files import give_to_folders_owner, make_folder

_LOCK_WAIT = 2.0


def url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


@contextmanager
def claimed(file: Path, advice: str) -> Iterator[None]:
    lock = FileLock(f"{file.resolve()}.lock", blocking=False, thread_local=False)
    try:
        make_folder(file.parent)
        lock.acquire()
        give_to_folders_owner(Path(lock.lock_file))
    except Timeout:
        raise Unusable(f"A Card Night server is using {file}; {advice}.") from None
    except OSError as error:
        reason = (
            "it is not a folder" if isinstance(error, FileExistsError) else (error.strerror or "").lower()
        )
        raise Unusable(
            f"The data folder {file.parent} cannot be written to ({reason}); choose another with --data."
        ) from None
    try:
        yield
    finally:
        lock.release()


def durable_engine(file: Path) -> Engine:
    engine = create_engine(url_of(file), hide_parameters=True, connect_args={"timeout": _LOCK_WAIT})
    return _configured(
        engine, "journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"
    )


def plain_engine(file: Path) -> Engine:
    """An engine with no write-ahead log, for a backup, which must stay one file."""
    return _configured(create_engine(url_of(file), hide_parameters=True, poolclass=NullPool))


def reading_engine(file: Path) -> Engine:
    """A read-only engine, which leaves the file just as it is."""
    url = URL.create("sqlite", database=file.absolute().as_uri(), query={"mode": "ro", "uri": "true"})
    return _configured(create_engine(url, hide_parameters=True, poolclass=NullPool))


def _configured(engine: Engine, *pragmas: str) -> Engine:
    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # Left to itself the driver opens no transaction for reads or for changes to the schema.
        connection.isolation_level = None
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        if options.get("begins", True):
            connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")

    return engine
