"""Hints at a table: worked out from one seat's view, and for that seat alone."""

from functools import partial

from cardnight.bots.coach import Hint
from cardnight.engine.game import Game
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.tables.errors import NotAllowed, Refusal
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime.questions import Questions
from cardnight.tables.runtime.table import Table
from cardnight.tables.thinking import jobs

_NO_CALL = Hint([], Phrase("Playing on looks better than calling."))


def why_none(state: TableState) -> Phrase | None:
    if state.info.pace.is_race:
        return Phrase("There are no hints in {game:words}, which is a race.", game=state.info.name)
    return None if state.settings.hints else Phrase("The host has switched hints off at this table.")


def switch(state: TableState, is_on: bool) -> TableState:
    if is_on == state.settings.hints:
        return state
    news = (
        template("The host has switched hints on.") if is_on else template("The host has switched hints off.")
    )
    return state.with_settings(hints=is_on).with_news_for_company(news)


async def hint(questions: Questions, table: Table, seat: int, game: Game | None = None) -> Hint:
    """A hint for the seat. If it has a tray of unsent moves, pass the `game` with those played."""
    _check_are_on(table.state)
    view = (game or table.state.started_game()).view(seat)
    if not view.legal_moves:
        raise Refusal("The game is over.") if view.is_over else Refusal("You have no move to make just now.")
    found = await questions.answer(table, seat, partial(jobs.hint, view.to_dict()))
    state = table.state
    _check_are_on(state)
    is_held = bool(found.moves) and found.moves[0].verb in state.info.pace.held
    return _NO_CALL if is_held and seat in state.due.asked else found


def _check_are_on(state: TableState) -> None:
    if why := why_none(state):
        raise NotAllowed(why)
