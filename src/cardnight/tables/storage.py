"""Tables as rows. Whatever takes a connection runs on one of the database's threads."""

import time
from dataclasses import dataclass, fields
from functools import reduce
from typing import Any, NamedTuple, Self, TypeVar

from sqlalchemy import Connection, Table, delete, insert, select, update

from cardnight.analysis.odds import options_key
from cardnight.api import from_record
from cardnight.engine.recording import setup_from_dict
from cardnight.games.catalogue import find_game
from cardnight.tables import calls
from cardnight.tables.deadlines import deadlines
from cardnight.tables.errors import NotFound
from cardnight.tables.history import Entry, History
from cardnight.tables.schema import deals, moves, remarks, seats, tables
from cardnight.tables.state import REMARKS_KEPT, Deal, Remark, Seat, Settings, TableState, TakebackRequest

Row = dict[str, Any]
T = TypeVar("T", Seat, Entry, Remark, Deal)


class StoredTable(NamedTuple):
    state: TableState
    #: The seat and id of each command that has been played.
    commands: set[tuple[int | None, str | None]]
    last_moved_at: float


@dataclass(frozen=True)
class Change:
    """The rows that take a table from one state to the next."""

    table_id: str
    is_new: bool
    table: Row
    seats: list[Row]
    seat_count: int | None
    move: Row | None
    remarks: list[Row]
    deal: Row | None

    @classmethod
    def between(cls, before: TableState | None, after: TableState) -> Self:
        old_seats = [] if before is None else _seat_rows(before)
        last_remark = before.remarks[-1].number if before and before.remarks else 0
        entry = None if before and before.history is after.history else after.history.last
        if after.history.length > (before.history.length if before else 0) + 1:
            raise ValueError("One change can add only one entry to a table's history.")
        table = _table_row(after) | ({"moved_at": time.time()} if entry or before is None else {})
        return cls(
            table_id=after.id,
            is_new=before is None,
            table=table,
            seats=[row for row in _seat_rows(after) if row not in old_seats],
            seat_count=len(after.seats) if len(after.seats) < len(old_seats) else None,
            move=None if entry is None else {"number": after.history.length - 1, **vars(entry)},
            remarks=[vars(remark) for remark in after.remarks if remark.number > last_remark],
            deal=None if before and _deal_row(before) == _deal_row(after) else _deal_row(after),
        )


def save(change: Change, connection: Connection) -> None:
    owner = {"table_id": change.table_id}
    its_seats = seats.c.table_id == change.table_id
    if change.is_new:
        connection.execute(insert(tables), {"id": change.table_id, "created_at": time.time(), **change.table})
        connection.execute(insert(seats), [owner | row for row in change.seats])
    else:
        connection.execute(update(tables).where(tables.c.id == change.table_id), change.table)
        for row in change.seats:
            connection.execute(update(seats).where(its_seats, seats.c.number == row["number"]), row)
    if change.seat_count is not None:
        connection.execute(delete(seats).where(its_seats, seats.c.number >= change.seat_count))
    if change.move is not None:
        connection.execute(insert(moves), owner | change.move)
    if change.deal is not None:
        _save_deal(change.table_id, change.is_new, change.deal, connection)
    if change.remarks:
        connection.execute(insert(remarks), [owner | row for row in change.remarks])
        forgotten = remarks.c.number <= change.remarks[-1]["number"] - REMARKS_KEPT
        connection.execute(delete(remarks).where(remarks.c.table_id == change.table_id, forgotten))


def _save_deal(table_id: str, is_new: bool, deal: Row, connection: Connection) -> None:
    row = dict(deal)
    row["won_at"] = time.time() if row.pop("is_won") else None
    if is_new:
        connection.execute(insert(deals), {"table_id": table_id, **row})
    else:
        connection.execute(update(deals).where(deals.c.table_id == table_id, deals.c.won_at.is_(None)), row)


def load_table(table_id: str, connection: Connection) -> StoredTable:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).one_or_none()
    if row is None:
        raise NotFound("table")
    entries = _parts(connection, moves, Entry, table_id)
    history = reduce(History.then, entries, History())
    info = find_game(row.game)
    settings = dict(row.settings)
    free_takeback, asker, yet_to_agree = settings.pop("takeback", (None, None, ()))
    state = TableState(
        id=table_id,
        watch_id=row.watch_id,
        info=info,
        setup=setup_from_dict(info, row.setup),
        host_token_hash=row.host_token_hash,
        seats=tuple(_parts(connection, seats, Seat, table_id)),
        settings=Settings(**settings),
        host_seat=row.host_seat,
        room_id=row.room_id,
        rematch_id=row.rematch_id,
        game=from_record({**row.setup, "steps": history.steps()}) if entries else None,
        history=history,
        remarks=tuple(_parts(connection, remarks, Remark, table_id)),
        takeback_request=None if asker is None else TakebackRequest(asker, frozenset(yet_to_agree)),
        free_takeback=free_takeback,
        deal=next(iter(_parts(connection, deals, Deal, table_id)), None),
    )
    return StoredTable(state, {(entry.seat, entry.command_id) for entry in entries}, row.moved_at)


def watched_table(watch_id: str, connection: Connection) -> str:
    table_id: str | None = connection.scalar(select(tables.c.id).where(tables.c.watch_id == watch_id))
    if table_id is None:
        raise NotFound("table")
    return table_id


def tables_to_wake(connection: Connection) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(tables.c.deadline.is_not(None))))


def _parts(connection: Connection, table: Table, kind: type[T], table_id: str) -> list[T]:
    columns = [table.c[field.name] for field in fields(kind)]
    query = select(*columns).where(table.c.table_id == table_id).order_by(table.c.number)
    return [kind(*row) for row in connection.execute(query)]


def _table_row(state: TableState) -> Row:
    waits = [deadline.seconds for deadline in deadlines(state)]
    is_for_bots = state.game is not None and not state.is_over and not calls.waited_on(state)
    asked = state.takeback_request
    takeback = (state.free_takeback, asked and asked.seat, sorted(asked.yet_to_agree) if asked else [])
    return {
        "watch_id": state.watch_id,
        "game": state.info.id,
        "setup": state.record_head(),
        "settings": {**vars(state.settings), "takeback": takeback},
        "host_token_hash": state.host_token_hash,
        "host_seat": state.host_seat,
        "room_id": state.room_id,
        "rematch_id": state.rematch_id,
        "is_over": state.is_over,
        "deadline": time.time() + min(waits, default=0) if waits or is_for_bots else None,
    }


def _deal_row(state: TableState) -> Row | None:
    if state.deal is None:
        return None
    (seat,) = state.seats
    return {
        **vars(state.deal),
        "person_id": seat.person_id,
        "rules": options_key(state.info, state.setup.options),
        "has_undone": state.history.takebacks > 0,
        "is_begun": state.history.length > 1 or state.deal.has_peeked,
        "is_won": bool(state.started_game().winners) and not seat.has_resigned,
    }


def _seat_rows(state: TableState) -> list[Row]:
    waited_on = calls.devices_waited_on(state)
    ended = state.game if state.is_over else None
    return [
        {
            "number": number,
            **vars(seat),
            "is_waited_on": number in waited_on,
            "has_won": ended is not None and number in ended.winners and not seat.has_resigned,
            "final_score": None if ended is None else ended.scores[number],
        }
        for number, seat in enumerate(state.seats)
    ]
