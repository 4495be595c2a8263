"""Hints at a table: worked out from one seat's view, and for that seat alone."""

import logging
from functools import partial

from cardnight.bots.coach import Hint
from cardnight.engine.game import Game
from cardnight.tables import calls, jobs
from cardnight.tables.errors import Busy, NotAllowed, Outdated, Refusal
from cardnight.tables.state import TableState
from cardnight.tables.table import Table
from cardnight.tables.workers import Workers

log = logging.getLogger(__name__)

_KILLED_AFTER = 20.0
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


class Coach:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._asking: set[tuple[str, int]] = set()

    async def hint(self, table: Table, seat: int, game: Game | None = None) -> Hint:
        """`game` is the table's own with the seat's tray played, if it has one."""
        before, asker = table.state, (table.state.id, seat)
        _check_may_ask(before, seat)
        view = (game or before.started_game()).view(seat)
        if not view.legal_moves:
            raise Refusal("The game is over." if view.is_over else "You have no move to make just now.")
        if asker in self._asking:
            raise Refusal("A hint is already on its way.")
        self._asking.add(asker)
        try:
            hint = await self._workers.run(partial(jobs.hint, view.to_dict()), _KILLED_AFTER)
        except Busy:
            raise
        except Exception:
            log.exception("A hint failed in %s.", before.info.id)
            raise Busy("No hint could be worked out; the server's log says why.") from None
        finally:
            self._asking.remove(asker)
        state = table.state
        _check_may_ask(state, seat)
        is_theirs = state.seats[seat].token_hash == before.seats[seat].token_hash
        if state.prompt(seat) != before.prompt(seat) or not is_theirs:
            raise Outdated("The table has moved on since you asked for that hint.")
        is_held = bool(hint.moves) and hint.moves[0].verb in state.info.pace.held
        return _NO_CALL if is_held and seat in calls.asked(state) else hint


def _check_may_ask(state: TableState, seat: int) -> None:
    if why := why_none(state):
        raise NotAllowed(why)
    if state.seats[seat].has_resigned:
        raise NotAllowed("You have resigned, and a bot has your seat.")
