"""A table's state as rows, and the change from one state's rows to the next's."""

import time
from typing import NamedTuple, Self

from sqlalchemy import Connection, Executable, insert

from cardnight.analysis.odds import options_key
from cardnight.tables.play import calls
from cardnight.tables.play.deadlines import deadlines
from cardnight.tables.play.state import REMARKS_KEPT, TableState
from cardnight.tables.store import changes
from cardnight.tables.store.changes import Change, Row
from cardnight.tables.store.schema import deals, moves, remarks, seats, tables

_MOMENTS = ("won_at", "ended_at")


class Rows(NamedTuple):
    """A state's stored columns. Its set-up and `Seat`s seldom change, so they are converted only then."""

    state: TableState
    table: Row
    seats: list[Row]
    deal: Row | None
    #: The length in seconds of each wait that ends by itself, by its `Deadline.key`.
    waits: dict[object, int]

    @classmethod
    def of(cls, state: TableState) -> Self:
        return cls(state, _table_row(state), _seat_rows(state), _deal_row(state), _waits(state))

    @property
    def deadline(self) -> float | None:
        return time.time() + min(self.waits.values()) if self.waits else None


def add_table(state: TableState, connection: Connection) -> None:
    rows, its, now = Rows.of(state), {"table_id": state.id}, time.time()
    times = {"created_at": now, "moved_at": now, "visited_at": now, "deadline": rows.deadline}
    connection.execute(insert(tables), {"id": state.id, "setup": state.record_head(), **rows.table, **times})
    seated = [its | {"number": at} | vars(state.seats[at]) | _timed(row) for at, row in enumerate(rows.seats)]
    connection.execute(insert(seats), seated)
    if move := _move_row(state, 0):
        connection.execute(insert(moves), move)
    if rows.deal is not None:
        connection.execute(insert(deals), its | _timed(rows.deal))
    if state.remarks:
        connection.execute(insert(remarks), [its | vars(remark) for remark in state.remarks])


def change_between(before: Rows, after: Rows) -> Change:
    state, its = after.state, {"of_table": after.state.id}
    steps: list[tuple[Executable, Row]] = []
    table = _changed(before.table, after.table)
    if state.setup is not before.state.setup:
        table["setup"] = state.record_head()
    if move := _move_row(state, before.state.history.length):
        steps.append((changes.ADD_MOVE, move))
        table["moved_at"] = time.time()
    if after.waits != before.waits:
        table["deadline"] = after.deadline
    if table:
        steps.append((changes.UPDATE_TABLE, its | table))
    steps += [(changes.UPDATE_SEAT, its | row) for row in _changed_seats(before, after)]
    if len(after.seats) < len(before.seats):
        steps.append((changes.REMOVE_SEATS, its | {"at": len(after.seats)}))
    if after.deal is not None and after.deal != before.deal:
        steps.append((changes.UPDATE_DEAL, its | _timed(after.deal)))
    if state.remarks != before.state.remarks:
        last = before.state.remarks[-1].number if before.state.remarks else 0
        said = [remark for remark in state.remarks if remark.number > last]
        steps += [(changes.ADD_REMARK, {"table_id": state.id, **vars(remark)}) for remark in said]
        steps.append((changes.FORGET_REMARKS, its | {"at": said[-1].number - REMARKS_KEPT}))
    return Change(state.id, steps)


def visit_to(table_id: str, moment: float) -> Change:
    return Change(table_id, [(changes.UPDATE_TABLE, {"of_table": table_id, "visited_at": moment})])


def _changed(before: Row, after: Row) -> Row:
    return {} if before == after else {name: value for name, value in after.items() if before[name] != value}


def _changed_seats(before: Rows, after: Rows) -> list[Row]:
    rows = []
    for at, (old, new) in enumerate(zip(before.state.seats, after.state.seats, strict=False)):
        row = _changed(before.seats[at], after.seats[at])
        if old is not new:
            row |= _changed(vars(old), vars(new))
        if row:
            rows.append({"at": at, **_timed(row)})
    return rows


def _move_row(state: TableState, stored: int) -> Row | None:
    """The row for the new history entry, if there is one beyond the `stored` number."""
    history = state.history
    if history.length > stored + 1:
        raise ValueError("One change can add only one entry to a table's history.")
    entry = history.last
    if entry is None or history.length == stored:
        return None
    made = {"steps": entry.steps, "seat": entry.seat, "command_id": entry.command_id, "undoes": entry.undoes}
    return {"table_id": state.id, "number": stored, **made}


def _waits(state: TableState) -> dict[object, int]:
    waits: dict[object, int] = {deadline.key: deadline.seconds for deadline in deadlines(state)}
    is_running = state.game is not None and not state.is_over and not state.why_halted
    plays_itself = is_running and not state.settings.lesson and not calls.waited_on(state)
    return {"bots": 0} if not waits and plays_itself else waits


def _table_row(state: TableState) -> Row:
    asked = state.takeback_request
    takeback = (state.free_takeback, asked and asked.seat, sorted(asked.yet_to_agree) if asked else [])
    claims = {"claims": vars(state.claims)} if state.claims.question else {}
    return {
        "watch_id": state.watch_id,
        "game": state.info.id,
        "settings": {**vars(state.settings), "takeback": takeback, **claims},
        "host_token_hash": state.host_token_hash,
        "host_seat": state.host_seat,
        "room_id": state.room_id,
        "rematch_id": state.rematch_id,
        "is_over": state.is_over,
        "is_cancelled": bool(state.settings.cancelled_by),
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
        "won_at": bool(state.winners),
    }


def _timed(row: Row) -> Row:
    """A state has no clock, so its rows say only whether a thing has happened. This says when."""
    return row | {name: time.time() if row[name] else None for name in _MOMENTS if name in row}


def _seat_rows(state: TableState) -> list[Row]:
    waited_on, winners = calls.devices_waited_on(state), state.winners
    ended = state.game if state.is_over else None
    has_ended_by_turns = ended is not None and state.settings.by_turns
    return [
        {
            "is_waited_on": number in waited_on,
            "has_won": number in winners,
            "final_score": None if ended is None else ended.scores[number],
            "ended_at": ended is not None,
            "has_unread_end": has_ended_by_turns and seat.results_read < state.results,
        }
        for number, seat in enumerate(state.seats)
    ]
