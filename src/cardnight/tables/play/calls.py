"""Asking each person "Call, or let it go?" where they cannot race to call: by turns, or on one device."""

from cardnight.tables.play import claims
from cardnight.tables.play.state import TableState


def let_go(state: TableState, seat: int, question: str | None = None, until_turn: bool = False) -> TableState:
    if seat not in state.due.asked or question not in (None, state.question):
        return state
    state = claims.withdraw(state, seat, state.question)
    return state.with_seat(seat, declined=state.question, declines_until_turn=until_turn)


def let_go_for_all(state: TableState, question: str) -> TableState:
    for seat in state.due.asked:
        state = let_go(state, seat, question)
    return state


def waited_on(state: TableState) -> list[int]:
    """The people without whom the game cannot go on. A shared device goes to the first."""
    if state.game is None or state.game.is_over or state.why_halted:
        return []
    if state.takeback_request is not None:
        return sorted(state.takeback_request.yet_to_agree)
    turn = state.game.position.announced_turn()
    seats = list(state.due.asked) or [seat for seat in turn if state.seats[seat].is_played_by_person]
    claimant = state.due.claimant
    return seats if claimant is None else [claimant, *[seat for seat in seats if seat != claimant]]


def devices_waited_on(state: TableState) -> set[int]:
    """The seats waited on, plus any that share their devices, since notifications go to a device's owner."""
    return {each for seat in waited_on(state) for each in state.sharing_with(seat)}
