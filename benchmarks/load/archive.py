"""Filling a database with finished games, by copying real ones: playing so many would take an hour."""

import sqlite3
from contextlib import closing
from pathlib import Path

from cardnight.tables.store.places import FILE_NAME
from cardnight.tables.tokens import new_id


def fill(folder: Path, games: int) -> None:
    """Copy the finished games round and round, each with its seats and moves, until there are this many."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        originals = [table_id for (table_id,) in database.execute("SELECT id FROM tables WHERE is_over")]
        # In order, the ids are written several times as fast.
        fresh = sorted(new_id() for _ in range(games - len(originals)))
        database.execute("CREATE TEMPORARY TABLE copies (id, watch_id, original)")
        database.executemany(
            "INSERT INTO copies VALUES (?, ?, ?)",
            [(table_id, new_id(), originals[at % len(originals)]) for at, table_id in enumerate(fresh)],
        )
        _copy(database, "tables", "id", {"id": "copies.id", "watch_id": "copies.watch_id"})
        for part in ("seats", "moves"):
            _copy(database, part, "table_id", {"table_id": "copies.id"})


def _copy(database: sqlite3.Connection, table: str, owner: str, changes: dict[str, str]) -> None:
    columns = [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", [table])]
    values = ", ".join(changes.get(name, f"{table}.{name}") for name in columns)
    database.execute(
        f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} ON {table}.{owner} = original"
    )
