"""The moves that a table makes for its seats: the bots', and those of a wait that has run out."""

import logging
from itertools import islice

from cardnight.bots.levels import Bot, bot_at
from cardnight.bots.matches import play_on
from cardnight.engine.game import Game
from cardnight.engine.moves import Move
from cardnight.tables import calls, playing
from cardnight.tables.errors import Refusal
from cardnight.tables.state import TableState

log = logging.getLogger(__name__)

_LONGEST_TURN = 60
_MOST_MOVES_SKIPPED = 50_000


def bot_moves(state: TableState, seat: int, seed: int | None) -> list[Move]:
    """What the seat's bot does next: one move, several that must not be seen apart, or none."""
    game = state.started_game()
    bot = bot_at(
        state.seats[seat].bot, None if seed is None else f"{seed}:{seat}:{game.prompts.seen_by(seat)}"
    )
    moves: list[Move] = []
    while (move := _choice(bot, game, seat)) is not None:
        moves.append(move)
        if move.verb not in state.info.pace.unbroken:
            break
        game = game.clone()
        game.play(move, seat)
    return moves


def _choice(bot: Bot, game: Game, seat: int) -> Move | None:
    try:
        move = bot.choose(game.view(seat))
        if move is not None and (why_not := game.table.why_not(seat, move)):
            raise ValueError(why_not)
        if move is None and seat in game.turn:
            raise ValueError("It is waited on, and chose no move.")
        return move
    except Exception:
        log.exception("A bot failed in %s, so it moves at random this once.", game.info.id)
        return bot_at("random").choose(game.view(seat))


def play_expired_turn(state: TableState, seat: int, prompt: str) -> TableState:
    if prompt != state.prompt(seat):
        return state
    game, bot = state.started_game().clone(), bot_at("normal")
    result = game.table.result
    for _ in range(_LONGEST_TURN):
        has_move = seat in game.turn or (not game.is_over and seat in game.table.chances())
        if not has_move or game.table.result is not result or (move := _choice(bot, game, seat)) is None:
            break
        game.play(move, seat)
    announcement = f"{state.names[seat]} ran out of time, so a bot played that turn."
    return playing.carried_on(state, game, seat).with_remark(announcement)


def let_closing_wait_lapse(state: TableState, question: str) -> TableState:
    game = state.started_game().clone()
    move = game.table.lapse_move()
    undecided = calls.yet_to_pass(state)
    if move is None or not undecided or question != state.question:
        return state
    for seat in undecided:
        game.play(move, seat)
    return playing.carried_on(state, game)


def skip_to_end(state: TableState) -> TableState:
    if not state.only_bots_are_left():
        raise Refusal("You can skip to the end only when nobody but bots is still in.")
    game = state.started_game().clone()
    for _ in islice(
        play_on(game, [bot_at(seat.bot or "normal") for seat in state.seats]), _MOST_MOVES_SKIPPED
    ):
        pass
    return playing.carried_on(state, game)
