"""Hints at a table: worked out from one seat's view, and for that seat alone."""

from functools import partial

from cardnight.bots.coach import Hint
from cardnight.engine.game import Game
from cardnight.tables.errors import NotAllowed, Refusal
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime.table import Table
from cardnight.tables.thinking import jobs
from cardnight.tables.thinking.questions import Questions

_NO_CALL = Hint([], "Playing on looks better than calling.")


def why_none(state: TableState) -> str | None:
    if state.info.pace.is_race:
        return f"There are no hints in {state.info.name}, which is a race."
    return None if state.settings.hints else "The host has switched hints off at this table."


def switch(state: TableState, is_on: bool) -> TableState:
    if is_on == state.settings.hints:
        return state
    announcement = f"The host has switched hints {'on' if is_on else 'off'}."
    return state.with_settings(hints=is_on).told_to_company(announcement)


async def hint(questions: Questions, table: Table, seat: int, game: Game | None = None) -> Hint:
    """`game` is the table's own with the seat's tray played, if it has one."""
    _check_are_on(table.state)
    view = (game or table.state.started_game()).view(seat)
    if not view.legal_moves:
        raise Refusal("The game is over." if view.is_over else "You have no move to make just now.")
    found = await questions.answer(table, seat, partial(jobs.hint, view.to_dict()))
    state = table.state
    _check_are_on(state)
    is_held = bool(found.moves) and found.moves[0].verb in state.info.pace.held
    return _NO_CALL if is_held and seat in state.due.asked else found


def _check_are_on(state: TableState) -> None:
    if why := why_none(state):
        raise NotAllowed(why)
