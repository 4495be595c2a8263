"""Calls out of turn where people cannot race for them: by turns, or on one device. There each is asked."""

from cardnight.engine.game import Game
from cardnight.tables.state import TableState


def asks_everyone(state: TableState) -> bool:
    return state.settings.by_turns or state.shares_a_device


def asked(state: TableState) -> list[int]:
    """The people who could call, and have not let it go. Until they have, nobody plays on."""
    game = state.game
    if game is None or game.is_over or not asks_everyone(state):
        return []
    if not state.info.pace.pause_holds_people or not game.table.invites_pause():
        return []
    return [seat for seat in state.people if _has_a_say(state, game, seat)]


def _has_a_say(state: TableState, game: Game, number: int) -> bool:
    seat = state.seats[number]
    if seat.declined == state.question or (seat.declines_until_turn and number not in game.turn):
        return False
    return any(move.verb not in state.info.pace.held for move in game.legal_moves(number))


def let_go(state: TableState, seat: int, question: str | None = None, until_turn: bool = False) -> TableState:
    if seat not in asked(state) or question not in (None, state.question):
        return state
    return state.with_seat(seat, declined=state.question, declines_until_turn=until_turn)


def let_go_for_all(state: TableState, question: str) -> TableState:
    for seat in asked(state):
        state = let_go(state, seat, question)
    return state


def waited_on(state: TableState) -> list[int]:
    """The people without whom the game cannot go on."""
    if state.game is None or state.game.is_over:
        return []
    if state.takeback_request is not None:
        return sorted(state.takeback_request.yet_to_agree)
    return asked(state) or [seat for seat in state.game.table.announced_turn() if seat in state.people]
