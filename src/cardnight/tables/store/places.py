"""Where the database is."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from cardnight.tables.errors import Unusable
from cardnight.tables.store.troubles import cause_of

FILE_NAME = "cardnight.sqlite"

_EXAMPLES = "such as sqlite:////full/path.sqlite or postgresql://user@host/cardnight"


class Place(NamedTuple):
    #: An SQLite file, or the address of a PostgreSQL database.
    database: Path | URL
    #: The folder for automatic backups, which are made before an upgrade or a restore.
    backups: Path

    def __str__(self) -> str:
        if isinstance(self.database, Path):
            return str(self.database)
        return self.database.set(query={}).render_as_string(hide_password=True)


def place_of(folder: Path, url: str | None = None) -> Place:
    database = folder / FILE_NAME if url is None else _read_url(url)
    return Place(database, (database.parent if isinstance(database, Path) else folder) / "backups")


@contextmanager
def explaining(failure: str) -> Iterator[None]:
    """Turns a database or file error into `Unusable`, with the full cause, for whoever ran the command."""
    try:
        yield
    except SQLAlchemyError as error:
        raise Unusable(f"{failure}: {cause_of(error)}.") from None
    except OSError as error:
        raise Unusable(f"{failure}: {(error.strerror or str(error)).lower()}.") from None


def _read_url(typed: str) -> Path | URL:
    try:
        url = make_url(typed.strip())
    except (ArgumentError, ValueError):
        raise Unusable(f"The database must be given as a URL, {_EXAMPLES}.") from None
    if "@" in (url.host or ""):
        raise Unusable("In the database's URL, write an @ in the password as %40.")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url
    if url.get_backend_name() != "sqlite":
        raise Unusable(f"The database must be SQLite or PostgreSQL, {_EXAMPLES}.")
    if not url.database or url.database == ":memory:":
        raise Unusable(
            "A database in memory would lose every table; name a file, as in sqlite:///tables.sqlite."
        )
    return Path(url.database).expanduser()
