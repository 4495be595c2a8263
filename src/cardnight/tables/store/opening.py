"""Opening the database for a server, and bringing its schema up to date after a backup."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import Engine

from cardnight.tables.store import postgres, sqlite
from cardnight.tables.store.backups import back_up
from cardnight.tables.store.database import Database
from cardnight.tables.store.places import Place, explaining
from cardnight.tables.store.versions import latest_version, migrate, version_of

log = logging.getLogger(__name__)

_IF_IN_USE = "stop it, or choose another folder with --data"


@contextmanager
def opened(place: Place) -> Iterator[Engine]:
    with ExitStack() as stack:
        with explaining(f"The database {place} cannot be used"):
            if isinstance(place.database, Path):
                stack.enter_context(sqlite.claimed(place.database, _IF_IN_USE))
                engine = sqlite.durable_engine(place.database)
                stack.callback(engine.dispose)
                _prepare_file(place, place.database, engine)
            else:
                engine = postgres.shared_engine(place.database)
                stack.callback(engine.dispose)
                _prepare_shared(place, engine)
        yield engine


def database_on(engine: Engine) -> Database:
    return Database(engine) if engine.dialect.name == "sqlite" else postgres.SharedDatabase(engine)


def _prepare_file(place: Place, file: Path, engine: Engine) -> None:
    if file.exists():
        # Even to connect in the usual way would alter a file that we may have to refuse.
        with sqlite.reading_engine(file).connect() as connection:
            version = version_of(connection)
        _back_up_if_old(place, version)
    else:
        # It holds every hand of cards, and the folder may be one that others can read.
        file.touch(0o600)
    with engine.execution_options(writes=True).begin() as connection:
        migrate(connection)


def _prepare_shared(place: Place, engine: Engine) -> None:
    with engine.connect() as connection, postgres.for_writing(connection).begin():
        postgres.wait_for_turn(connection)
        version = version_of(connection)
        if version != latest_version():
            postgres.keep_servers_out("before you start a newer one", connection)
            _back_up_if_old(place, version)
            migrate(connection)


def _back_up_if_old(place: Place, version: str | None) -> None:
    if version not in (None, latest_version()):
        file = place.backups / f"before-upgrade-from-{version}.sqlite"
        back_up(place, file)
        log.warning("Upgrading the database. A copy of it as it was is in %s.", file)
