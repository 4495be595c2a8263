"""A change to a table as rows, and writing many of them with few statements."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, bindparam, delete, insert, update

from cardnight.tables.store.schema import deals, moves, remarks, seats, tables

Row = dict[str, Any]

_ITS_SEATS = seats.c.table_id == bindparam("of_table")

UPDATE_TABLE = update(tables).where(tables.c.id == bindparam("of_table"))
UPDATE_SEAT = update(seats).where(_ITS_SEATS, seats.c.number == bindparam("at"))
REMOVE_SEATS = delete(seats).where(_ITS_SEATS, seats.c.number >= bindparam("at"))
UPDATE_DEAL = update(deals).where(deals.c.table_id == bindparam("of_table"), deals.c.won_at.is_(None))
ADD_MOVE = insert(moves)
ADD_REMARK = insert(remarks)
FORGET_REMARKS = delete(remarks).where(
    remarks.c.table_id == bindparam("of_table"), remarks.c.number <= bindparam("at")
)


class Change(NamedTuple):
    table_id: str
    #: Statements from this module, each with its values. They can be run in any order.
    steps: list[tuple[Executable, Row]]


def save_all(changes: Sequence[Change], connection: Connection) -> None:
    alike: defaultdict[tuple[Executable, tuple[str, ...]], list[Row]] = defaultdict(list)
    for change in changes:
        for statement, row in change.steps:
            alike[statement, tuple(row)].append(row)
    for (statement, _), rows in alike.items():
        connection.execute(statement, rows)
