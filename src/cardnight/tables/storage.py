"""Tables as rows. Every function here runs on one of the database's threads."""

import time
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select, update

from cardnight.api import from_record
from cardnight.engine.recording import RECORD_FORMAT, setup_from_dict, setup_to_dict
from cardnight.games.catalogue import find_game
from cardnight.tables.errors import NoSuchTable
from cardnight.tables.schema import moves, seats, tables
from cardnight.tables.state import Entry, Seat, TableState


class StoredTable(NamedTuple):
    state: TableState
    #: The seat and id of each command that has been played.
    commands: set[tuple[int, str]]


def save_new(connection: Connection, state: TableState) -> None:
    connection.execute(insert(tables), {"id": state.id, "created_at": time.time(), **_table_row(state)})
    rows = [
        {"table_id": state.id, "number": number, **asdict(seat)} for number, seat in enumerate(state.seats)
    ]
    connection.execute(insert(seats), rows)
    if state.last_entry is not None:
        _append(connection, state.id, state.last_entry)


def save_change(connection: Connection, before: TableState, after: TableState) -> None:
    connection.execute(update(tables).where(tables.c.id == after.id), _table_row(after))
    for number, seat in enumerate(after.seats):
        if seat != before.seats[number]:
            this_seat = (seats.c.table_id == after.id) & (seats.c.number == number)
            connection.execute(update(seats).where(this_seat), asdict(seat))
    if after.last_entry is not None and after.last_entry is not before.last_entry:
        _append(connection, after.id, after.last_entry)


def load_table(connection: Connection, table_id: str) -> StoredTable:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).one_or_none()
    if row is None:
        raise NoSuchTable
    seat_columns = [seats.c[field.name] for field in fields(Seat)]
    seat_rows = connection.execute(
        select(*seat_columns).where(seats.c.table_id == table_id).order_by("number")
    )
    seated = tuple(Seat(*seat) for seat in seat_rows)
    move_columns = [moves.c[field.name] for field in fields(Entry)]
    move_rows = connection.execute(
        select(*move_columns).where(moves.c.table_id == table_id).order_by("number")
    )
    entries = [Entry(*entry) for entry in move_rows]
    info = find_game(row.game)
    steps = [step for entry in entries for step in entry.steps]
    state = TableState(
        id=table_id,
        info=info,
        setup=setup_from_dict(info, row.setup),
        host_token_hash=row.host_token_hash,
        seats=seated,
        host_seat=row.host_seat,
        speed=row.speed,
        game=from_record({**row.setup, "steps": steps}) if entries else None,
        last_entry=entries[-1] if entries else None,
    )
    commands = {
        (entry.seat, entry.command_id) for entry in entries if entry.seat is not None and entry.command_id
    }
    return StoredTable(state, commands)


def _table_row(state: TableState) -> dict[str, Any]:
    return {
        "game": state.info.id,
        "setup": {"format": RECORD_FORMAT, **setup_to_dict(state.info, state.setup)},
        "host_token_hash": state.host_token_hash,
        "host_seat": state.host_seat,
        "speed": state.speed,
        "is_over": state.is_over,
        "updated_at": time.time(),
    }


def _append(connection: Connection, table_id: str, entry: Entry) -> None:
    connection.execute(insert(moves), {"table_id": table_id, **vars(entry)})
