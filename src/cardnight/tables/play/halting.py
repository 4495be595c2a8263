"""Stopping all play: a pause, or cancelling the table. Either can be ended with nothing lost."""

from cardnight.tables.errors import NotAllowed, Refusal
from cardnight.tables.play.state import TableState


def pause(state: TableState, seat: int, paused: bool) -> TableState:
    if state.started_game().is_over or paused == bool(state.settings.paused_by):
        return state
    name = state.names[seat]
    announcement = f"{name} has paused the game." if paused else f"{name} has ended the pause."
    return state.with_settings(paused_by=name if paused else "").with_remark(announcement)


def may_cancel(state: TableState, seat: int) -> bool:
    """The host may; and anyone who is seated, at a table that a program opened with no host."""
    return not state.is_over and state.host_seat in (None, *state.sharing_with(seat))


def cancel(state: TableState, seat: int) -> TableState:
    if state.is_over:
        raise Refusal("This game is over, so there is nothing to cancel.")
    if not may_cancel(state, seat):
        raise NotAllowed("Only the host can cancel the table.")
    state = state.with_settings(cancelled_by=state.names[seat])
    return state.told_to_company(state.why_halted)


def reopen(state: TableState, seat: int) -> TableState:
    """Any player may, so that a host who is losing cannot make the game go away."""
    if not state.settings.cancelled_by:
        return state
    return state.with_settings(cancelled_by="").told_to_company(
        f"{state.names[seat]} has reopened the table."
    )
