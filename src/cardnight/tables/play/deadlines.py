"""The waits for people that run out, and what happens when they do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardnight.host.due import Asking
from cardnight.tables.play import autoplay, calls, claims
from cardnight.tables.play.state import TableState

_CLOSING_WAIT = 8
_CALL_ON_ONE_DEVICE = 120
_CALL_BY_TURNS = 12 * 60 * 60


class Deadline(NamedTuple):
    #: Identifies the wait, so that its timer keeps running through other changes to the table.
    key: tuple[object, ...]
    seconds: int
    seats: Sequence[int]
    on_expiry: Callable[[TableState], TableState]


def deadlines(state: TableState) -> list[Deadline]:
    if state.settings.lesson:
        return []
    if (claimant := state.due.claimant) is not None:
        end = partial(claims.withdraw, seat=claimant, question=state.question)
        return [Deadline(("claim", claimant, state.question), claims.SECONDS_TO_CHOOSE, [claimant], end)]
    if asked := state.due.asked:
        let_go = partial(calls.let_go_for_all, question=state.question)
        return [Deadline(("call", state.question), _call_wait(state), asked, let_go)]
    if undecided := state.due.closing:
        seconds = _call_wait(state) if state.asking is not Asking.NOBODY else _CLOSING_WAIT
        lapse = partial(autoplay.let_closing_wait_lapse, question=state.question)
        return [Deadline(("closing", state.question), seconds, undecided, lapse)]
    limit = state.settings.turn_limit
    if not limit:
        return []
    return [
        Deadline(
            ("turn", seat, prompt),
            limit,
            [seat],
            partial(autoplay.play_expired_turn, seat=seat, prompt=prompt),
        )
        for seat in state.due.people
        if (prompt := state.prompt(seat))
    ]


def _call_wait(state: TableState) -> int:
    usual = _CALL_BY_TURNS if state.settings.by_turns else _CALL_ON_ONE_DEVICE
    return min(state.settings.turn_limit or usual, usual)
