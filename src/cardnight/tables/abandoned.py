"""Removing the tables that were left unfinished long ago."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, select, update

from cardnight.tables.store.schema import deals, tables


def abandoned_tables(since: float, connection: Connection) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(_is_abandoned(since))))


def remove(table_ids: Collection[str], since: float, connection: Connection) -> int:
    """Those that are still abandoned. Returns how many."""
    removal = delete(tables).where(tables.c.id.in_(table_ids), _is_abandoned(since))
    removed = connection.scalars(removal.returning(tables.c.id)).all()
    leads_there = tables.c.is_over & tables.c.rematch_id.in_(removed)
    connection.execute(update(tables).where(leads_there), {"rematch_id": None})
    return len(removed)


def _is_abandoned(since: float) -> ColumnElement[bool]:
    """A solitaire that was begun and left is kept, since it counts in its player's record."""
    counts = select(deals).where(deals.c.table_id == tables.c.id, deals.c.is_begun).exists()
    return ~tables.c.is_over & (tables.c.moved_at < since) & ~counts
