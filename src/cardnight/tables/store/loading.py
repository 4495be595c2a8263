"""Reading a table back from its rows."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from functools import partial, reduce
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Table, select

from cardnight.engine.recording import setup_from_dict
from cardnight.games.catalogue import find_game
from cardnight.tables.errors import Damaged, NoSuchTable, Refusal
from cardnight.tables.logs import rate_limited_logger, tag
from cardnight.tables.play.history import Entry, History
from cardnight.tables.play.state import (
    Claims,
    Deal,
    Remark,
    Seat,
    Seats,
    Settings,
    TableState,
    TakebackRequest,
)
from cardnight.tables.store.database import Database
from cardnight.tables.store.schema import deals, moves, remarks, seats, tables
from cardnight.tables.tokens import is_id

log = rate_limited_logger(__name__)

T = TypeVar("T", Seat, Entry, Remark, Deal)


class StoredTable(NamedTuple):
    state: TableState
    #: The seat and id of each command that has been played.
    commands: set[tuple[int | None, str | None]]
    last_moved_at: float
    visited_at: float
    #: When a wait that was running will run out.
    deadline: float | None = None


async def load_table(database: Database, table_id: str) -> StoredTable:
    with damage_contained(table_id):
        stored = await database.read(partial(_read_table, table_id))
        return await asyncio.to_thread(_replayed, stored)


@contextmanager
def damage_contained(table_id: str) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        log.error("The table %s could not be loaded: %r", tag(table_id), error)
        raise Damaged("This table could not be loaded; the server's log says why.") from None


def watched_table(watch_id: str, connection: Connection) -> str:
    query = select(tables.c.id).where(tables.c.watch_id == watch_id)
    table_id: str | None = connection.scalar(query) if is_id(watch_id) else None
    if table_id is None:
        raise NoSuchTable
    return table_id


def tables_due_by(moment: float, connection: Connection) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(tables.c.deadline <= moment)))


def _read_table(table_id: str, connection: Connection) -> StoredTable:
    """Reads all of a table but its `game`, which `_replayed` then rebuilds from the history."""
    row = connection.execute(select(tables).where(tables.c.id == table_id)).one_or_none()
    if row is None:
        raise NoSuchTable
    entries = parts_of(connection, moves, Entry, table_id)
    info = find_game(row.game)
    settings = dict(row.settings)
    free_takeback, asker, yet_to_agree = settings.pop("takeback", (None, None, ()))
    claims = settings.pop("claims", None)
    state = TableState(
        id=table_id,
        watch_id=row.watch_id,
        info=info,
        setup=setup_from_dict(info, row.setup),
        host_token_hash=row.host_token_hash,
        seats=Seats(parts_of(connection, seats, Seat, table_id)),
        settings=Settings(**settings),
        host_seat=row.host_seat,
        room_id=row.room_id,
        rematch_id=row.rematch_id,
        history=reduce(History.then, entries, History()),
        remarks=tuple(parts_of(connection, remarks, Remark, table_id)),
        takeback_request=None if asker is None else TakebackRequest(asker, frozenset(yet_to_agree)),
        free_takeback=free_takeback,
        latest_claims=claims
        and Claims(claims["question"], tuple(claims["standing"]), tuple(claims["ended"])),
        deal=next(iter(parts_of(connection, deals, Deal, table_id)), None),
    )
    commands = {(entry.seat, entry.command_id) for entry in entries}
    return StoredTable(state, commands, row.moved_at, row.visited_at, row.deadline)


def _replayed(stored: StoredTable) -> StoredTable:
    state = stored.state
    return stored._replace(state=replace(state, game=state.replayed())) if state.history.length else stored


def parts_of(connection: Connection, table: Table, kind: type[T], table_id: str) -> list[T]:
    columns = [table.c[field.name] for field in fields(kind)]
    query = select(*columns).where(table.c.table_id == table_id).order_by(table.c.number)
    return [kind(*row) for row in connection.execute(query)]
