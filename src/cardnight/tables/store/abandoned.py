"""Removing the unfinished tables that nobody has opened for a long time."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, select, update

from cardnight.tables.store.schema import deals, moves, tables

#: False, and not null, for a table from before there was such a setting.
IS_PRACTICE = tables.c.settings["is_practice"].as_boolean().is_(True)


def is_abandoned(since: float, even_if_played: bool) -> ColumnElement[bool]:
    """The SQL condition for removal. It spares a begun solitaire, which counts in its player's record."""
    counts = select(deals).where(deals.c.table_id == tables.c.id, deals.c.is_begun).exists()
    is_left = ~tables.c.is_over & (tables.c.moved_at < since) & (tables.c.visited_at < since) & ~counts
    played = select(moves).where(moves.c.table_id == tables.c.id, moves.c.command_id.is_not(None)).exists()
    return is_left if even_if_played else is_left & (~played | IS_PRACTICE)


def find(condition: ColumnElement[bool], connection: Connection) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(condition)))


def remove(
    table_ids: Collection[str], condition: ColumnElement[bool], connection: Connection
) -> dict[str, str]:
    """Deletes those of the tables that still meet the condition. Returns their games, by table id."""
    removal = delete(tables).where(tables.c.id.in_(table_ids), condition)
    removed = {row.id: row.game for row in connection.execute(removal.returning(tables.c.id, tables.c.game))}
    leads_there = tables.c.is_over & tables.c.rematch_id.in_(removed)
    connection.execute(update(tables).where(leads_there), {"rematch_id": None})
    return removed
