"""The moves that a table makes for its seats: the bots', and those of a wait that has run out."""

import logging
from itertools import islice

from cardnight.bots.levels import bot_at
from cardnight.bots.matches import play_on
from cardnight.bots.turns import whole_move
from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.host.bot_pace import hurried
from cardnight.tables.errors import Refusal
from cardnight.tables.play import playing
from cardnight.tables.play.state import TableState

log = logging.getLogger(__name__)

_LONGEST_TURN = 60
_MOST_MOVES_SKIPPED = 50_000


def quick_moves(state: TableState, seat: int, seed: str | None) -> list[Move]:
    """The bot's move, chosen without a search. It may be several that are played as one, or none."""
    return _whole_move(hurried(state.seats[seat].bot), state.started_game().view(seat), seed)


def as_batch(moves: list[Move]) -> str:
    return "; ".join(move.text for move in moves)


def _whole_move(level: str, view: View, seed: str | None = None) -> list[Move]:
    try:
        return whole_move(bot_at(level, seed), view)
    except Exception:
        if level == "random":
            raise
        stand_in = "random" if level == "normal" else "normal"
        log.exception("A bot failed in %s, so it plays as %s this once.", view.info.id, stand_in)
        return _whole_move(stand_in, view, seed)


def play_expired_turn(state: TableState, seat: int, prompt: str) -> TableState:
    if prompt != state.prompt(seat) or state.why_halted:
        return state
    game = state.started_game().filmed()
    result = game.position.result
    for _ in range(_LONGEST_TURN):
        has_move = seat in game.turn or (not game.is_over and seat in game.position.chances())
        if not has_move or game.position.result is not result:
            break
        if not (moves := _whole_move("normal", game.view(seat))):
            break
        game.play(as_batch(moves), seat)
    state = playing.with_moves_of(state, game, seat)
    return state.with_news("{name} ran out of time, so a bot played that turn.", name=state.names[seat])


def let_closing_wait_lapse(state: TableState, question: str) -> TableState:
    game = state.started_game().filmed()
    move = game.position.lapse_move()
    undecided = state.due.closing
    if move is None or not undecided or question != state.question or state.why_halted:
        return state
    for seat in undecided:
        game.play(move, seat)
    return playing.with_moves_of(state, game)


def skip_to_end(state: TableState) -> TableState:
    state.check_not_halted()
    if not state.only_bots_are_left():
        raise Refusal("You can skip to the end only when nobody but bots is still in.")
    game = state.started_game().clone()
    bots = [bot_at(hurried(seat.bot)) for seat in state.seats]
    for _ in islice(play_on(game, bots), _MOST_MOVES_SKIPPED):
        pass
    return playing.with_moves_of(state, game)
