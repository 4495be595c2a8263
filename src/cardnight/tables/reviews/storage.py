"""What has been found for each seat's review."""

from sqlalchemy import Connection, delete, insert, select

from cardnight.tables.store.schema import reviews


def kept_for(table_id: str, seat: int, connection: Connection) -> str:
    wanted = select(reviews.c.findings).where(reviews.c.table_id == table_id, reviews.c.seat == seat)
    return connection.scalar(wanted) or ""


def keep(table_id: str, seat: int, findings: str, connection: Connection) -> None:
    connection.execute(delete(reviews).where(reviews.c.table_id == table_id, reviews.c.seat == seat))
    connection.execute(insert(reviews), {"table_id": table_id, "seat": seat, "findings": findings})
