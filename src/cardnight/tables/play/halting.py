"""Stopping all play: a pause, or cancelling the table. Either can be ended with nothing lost."""

from cardnight.tables.errors import NotAllowed, Refusal
from cardnight.tables.play.state import TableState


def pause(state: TableState, seat: int, paused: bool) -> TableState:
    if state.started_game().is_over or paused == bool(state.settings.paused_by):
        return state
    name = state.names[seat]
    if paused:
        return state.with_settings(paused_by=name).with_news("{name} has paused the game.", name=name)
    return state.with_settings(paused_by="").with_news("{name} has ended the pause.", name=name)


def may_cancel(state: TableState, seat: int) -> bool:
    """Only the host may cancel. At a table that a program opened with no host, any player may."""
    return not state.is_over and state.host_seat in (None, *state.sharing_with(seat))


def cancel(state: TableState, seat: int) -> TableState:
    if state.is_over:
        raise Refusal("This game is over, so there is nothing to cancel.")
    if not may_cancel(state, seat):
        raise NotAllowed("Only the host can cancel the table.")
    state = state.with_settings(cancelled_by=state.names[seat])
    return state.with_news_for_company("{name} has cancelled this table.", name=state.names[seat])


def reopen(state: TableState, seat: int) -> TableState:
    """Undoes a cancellation. Any player may, so that a host who is losing cannot make the game go away."""
    if not state.settings.cancelled_by:
        return state
    state = state.with_settings(cancelled_by="")
    return state.with_news_for_company("{name} has reopened the table.", name=state.names[seat])
