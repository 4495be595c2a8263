"""The waits for people that run out, and what happens when they do."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardnight.tables import autoplay, calls
from cardnight.tables.state import TableState

_CLOSING_WAIT = 8
_CALL_ON_ONE_DEVICE = 120
_CALL_BY_TURNS = 12 * 60 * 60


class Deadline(NamedTuple):
    #: Lasts as long as the wait does.
    key: tuple[object, ...]
    seconds: int
    seats: list[int]
    on_expiry: Callable[[TableState], TableState]


def deadlines(state: TableState) -> list[Deadline]:
    game, question = state.game, state.question
    if game is None or game.is_over or state.settings.paused_by:
        return []
    if asked := calls.asked(state):
        return [
            Deadline(
                ("call", question), _call_wait(state), asked, partial(calls.let_go_for_all, question=question)
            )
        ]
    if undecided := calls.yet_to_pass(state):
        seconds = _call_wait(state) if calls.asks_everyone(state) else _CLOSING_WAIT
        lapse = partial(autoplay.let_closing_wait_lapse, question=question)
        return [Deadline(("closing", question), seconds, undecided, lapse)]
    limit = state.settings.turn_limit
    return [
        Deadline(
            ("turn", seat, prompt),
            limit,
            [seat],
            partial(autoplay.play_expired_turn, seat=seat, prompt=prompt),
        )
        for seat in game.turn
        if limit and seat in state.people and (prompt := state.prompt(seat))
    ]


def _call_wait(state: TableState) -> int:
    usual = _CALL_BY_TURNS if state.settings.by_turns else _CALL_ON_ONE_DEVICE
    return min(state.settings.turn_limit or usual, usual)
