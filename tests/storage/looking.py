"""Looking into a database from outside any server."""

from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import MetaData, select

from cardnight.tables.store import postgres, sqlite


@contextmanager
def connected(place):
    is_file = isinstance(place.database, Path)
    engine = sqlite.plain_engine(place.database) if is_file else postgres.shared_engine(place.database)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def rows_in(place):
    found = MetaData()
    with connected(place) as connection:
        found.reflect(connection)
        return {
            name: [
                dict(row) for row in connection.execute(select(table).order_by(*table.primary_key)).mappings()
            ]
            for name, table in found.tables.items()
        }
