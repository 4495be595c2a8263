"""Opening the database: finding it, making sure that it is ours alone, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from cardnight.tables.database import cause_of
from cardnight.tables.errors import StorageTrouble

FILE_NAME = "cardnight.sqlite"


def database_url(folder: Path, given: str | None = None) -> URL:
    if given is None:
        return URL.create("sqlite", database=str(folder / FILE_NAME))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise StorageTrouble(
            "The database must be given as a URL, such as sqlite:///tables.sqlite."
        ) from None
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise StorageTrouble(
            "A database in memory would lose every table; name a file, as in sqlite:///tables.sqlite."
        )
    return url


@contextmanager
def opened(url: URL) -> Iterator[Engine]:
    with ExitStack() as stack:
        is_sqlite = url.get_backend_name() == "sqlite"
        if is_sqlite:
            _claim(Path(url.database or ""), stack)
        place = url.database if is_sqlite else url.render_as_string(hide_password=True)
        try:
            engine = create_engine(url, hide_parameters=True, pool_pre_ping=not is_sqlite)
            stack.callback(engine.dispose)
            if is_sqlite:
                _make_durable(engine)
            _migrate(engine)
        except SQLAlchemyError as error:
            raise StorageTrouble(f"The database {place} cannot be used: {cause_of(error)}.") from None
        except ImportError as error:
            raise StorageTrouble(
                f"The database {place} needs the package {error.name} to be installed."
            ) from None
        yield engine


def _claim(file: Path, stack: ExitStack) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        stack.enter_context(FileLock(f"{file}.lock", blocking=False, thread_local=False))
    except Timeout:
        raise StorageTrouble(
            f"Another Card Night server is using {file}; stop it, or choose another folder with --data."
        ) from None
    except OSError as error:
        reason = (
            "it is not a folder" if isinstance(error, FileExistsError) else (error.strerror or "").lower()
        )
        raise StorageTrouble(
            f"The data folder {file.parent} cannot be written to ({reason}); choose another with --data."
        ) from None


def _make_durable(engine: Engine) -> None:
    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # Left to itself the driver opens no transaction for reads or for changes to the schema.
        connection.isolation_level = None
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN"
        )


def migrations(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "cardnight.tables:migrations")
    return config


def _migrate(engine: Engine) -> None:
    with engine.execution_options(writes=True).begin() as connection:
        config = migrations(connection)
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        if MigrationContext.configure(connection).get_current_revision() not in (None, *known):
            raise StorageTrouble("The database is from a newer version of Card Night; upgrade to open it.")
        command.upgrade(config, "head")
