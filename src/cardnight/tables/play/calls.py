"""Calls out of turn where people cannot race for them: by turns, or on one device. There each is asked."""

from cardnight.engine.game import Game
from cardnight.tables.play.state import TableState


def asks_everyone(state: TableState) -> bool:
    return state.settings.by_turns or state.shares_a_device


def asked(state: TableState) -> list[int]:
    """The people who could call, and have not let it go. Until they have, nobody plays on."""
    game = state.game
    if game is None or game.is_over or state.why_halted or not state.info.pace.pause_holds_people:
        return []
    is_closing = game.position.lapse_move() is not None  # then the game itself puts the question
    if is_closing or not game.position.invites_pause() or not asks_everyone(state):
        return []
    return [seat for seat in state.people if _has_a_say(state, game, seat)]


def yet_to_pass(state: TableState) -> list[int]:
    """The people who must call or pass before a hand can end."""
    game = state.game
    if game is None or game.position.lapse_move() is None:
        return []
    return [seat for seat in game.turn if seat in state.people]


def people_answer_first(state: TableState) -> bool:
    """Whether a bot's call would shut out someone who has not had the chance."""
    return asks_everyone(state) and bool(asked(state) or yet_to_pass(state))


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
    if state.game is None or state.game.is_over or state.why_halted:
        return []
    if state.takeback_request is not None:
        return sorted(state.takeback_request.yet_to_agree)
    turn = state.game.position.announced_turn()
    return asked(state) or [seat for seat in turn if state.seats[seat].is_played_by_person]


def devices_waited_on(state: TableState) -> set[int]:
    """Those seats, and any that share their devices: it is a device's owner who has to be told."""
    return {each for seat in waited_on(state) for each in state.sharing_with(seat)}
