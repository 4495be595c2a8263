"""Taking a move back, by replaying: the stock keeps its order, and later shuffles and rolls are fresh."""

from dataclasses import replace
from itertools import islice
from typing import Literal

from cardnight.engine.journal.trail import SPECTATOR
from cardnight.tables.errors import Refusal
from cardnight.tables.play import playing
from cardnight.tables.play.history import Entry
from cardnight.tables.play.state import TableState, TakebackRequest
from cardnight.tables.tokens import new_id

_FURTHEST_BACK = 200


def terms(state: TableState, seat: int) -> Literal["free", "by agreement"] | None:
    """How the seat could take back its last move, if it could."""
    is_final = state.is_over and len(state.seats) > 1
    is_barred = is_final or state.info.pace.is_race or state.settings.lesson
    if is_barred or state.takeback_request or not _entries_back_to(state, seat):
        return None
    return "by agreement" if _must_agree(state, seat) else "free"


def request(state: TableState, seat: int) -> TableState:
    how = terms(state, seat)
    if how is None:
        raise Refusal("You have no move that can be taken back.")
    if how == "free":
        return _taken_back(state, seat)
    return replace(state, takeback_request=TakebackRequest(seat, _must_agree(state, seat)))


def request_id(state: TableState) -> str | None:
    """An id for the open request, so that a late answer is not applied to a later request."""
    asked = state.takeback_request
    return None if asked is None else f"{asked.seat}.{state.version(SPECTATOR)}"


def answer(state: TableState, seat: int, agrees: bool, to: str | None = None) -> TableState:
    """Answers for everyone at the seat's device. A "no" from whoever asked withdraws the request."""
    asked, device = state.takeback_request, state.sharing_with(seat)
    if asked is None or to not in (None, request_id(state)):
        return state
    if not agrees:
        refusers = tuple(state.names[each] for each in device if each in asked.yet_to_agree)
        state = replace(state, takeback_request=None)
        if asked.seat in device and not refusers:
            return state.with_news("{name} withdrew the takeback.", name=state.names[asked.seat])
        return state.with_news("{names:and} turned down the takeback.", names=refusers or state.names[seat])
    if others := asked.yet_to_agree.difference(device):
        return replace(state, takeback_request=TakebackRequest(asked.seat, others))
    return _taken_back(state, asked.seat)


def go_back(state: TableState, seat: int, undoes: int, prompt: str) -> TableState:
    """Takes back several of a solitaire's moves at once."""
    if prompt != state.prompt(seat):
        return state
    if len(state.seats) > 1 or not 0 < undoes < len(list(state.history.standing())):
        raise Refusal("Those moves cannot be taken back.")
    return _taken_back(state, seat, undoes)


def can_redo(state: TableState) -> bool:
    return len(state.seats) == 1 and bool(state.history.undone)


def redo(state: TableState, seat: int) -> TableState:
    if not can_redo(state):
        raise Refusal("There is no move to redo.")
    return playing.play(state, seat, "; ".join(state.history.undone[-1].moves), new_id(), None)


def _must_agree(state: TableState, seat: int) -> frozenset[int]:
    """The seats that must agree. That includes absent people, since a stand-in bot cannot answer for them."""
    return frozenset() if state.free_takeback == seat else frozenset(state.owners) - {seat}


def _entries_back_to(state: TableState, seat: int) -> int:
    for count, entry in enumerate(islice(state.history.standing(), _FURTHEST_BACK), 1):
        if entry.seat == seat and entry.command_id is not None:
            return count
    return 0


def _taken_back(state: TableState, seat: int, undoes: int = 0) -> TableState:
    history = state.history.then(Entry([], seat, undoes=undoes or _entries_back_to(state, seat)))
    state = replace(state, history=history, free_takeback=None, takeback_request=None)
    state = replace(state, game=state.replayed())
    for number, each in enumerate(state.seats):
        state = state.with_seat(number, results_read=min(each.results_read, state.results))
    return (
        state
        if len(state.seats) == 1
        else state.with_news("{name} took back a move.", name=state.names[seat])
    )
