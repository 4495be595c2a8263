"""A person's latest finished games, for setting their deals against the odds."""

from functools import reduce
from typing import Any

from sqlalchemy import Connection, select

from cardnight.games.catalogue import all_games
from cardnight.tables.play.history import Entry, History
from cardnight.tables.store.abandoned import IS_PRACTICE
from cardnight.tables.store.loading import parts_of
from cardnight.tables.store.schema import moves, seats, tables

MOST_GAMES = 50


def records_of(person_id: str, connection: Connection) -> list[tuple[dict[str, Any], int]]:
    """Each with the person's seat. A solitaire's deal may have been chosen, so those are left out."""
    shuffled_fairly = [info.id for info in all_games() if info.puzzle is None]
    theirs = (
        select(tables.c.id, tables.c.setup, seats.c.number)
        .join(seats, seats.c.table_id == tables.c.id)
        .where(seats.c.holder_id == person_id, seats.c.person_id == person_id, seats.c.ended_at.is_not(None))
        .where(tables.c.is_over, tables.c.game.in_(shuffled_fairly), ~IS_PRACTICE)
        .order_by(seats.c.ended_at.desc())
        .limit(MOST_GAMES)
    )
    return [
        ({**row.setup, "steps": _steps(row.id, connection)}, row.number)
        for row in connection.execute(theirs).all()
    ]


def _steps(table_id: str, connection: Connection) -> list[str]:
    return reduce(History.then, parts_of(connection, moves, Entry, table_id), History()).steps()
