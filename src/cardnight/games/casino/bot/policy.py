"""Win the most now, leave the least for the cards that rivals may hold, and count the last deal out."""

from collections.abc import Mapping
from math import inf
from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.casino.bot.captures import captures_from, crowding
from cardnight.games.casino.bot.choices import Choices
from cardnight.games.casino.bot.evaluation import standing
from cardnight.games.casino.bot.last_deal import is_last_deal_of_two, laid_open
from cardnight.games.casino.bot.opponent_model import values_passed_over
from cardnight.games.casino.bot.weights import USUAL, Weights
from cardnight.games.casino.rules import Casino
from cardnight.games.casino.verbs import TRAIL

#: The set in `weights.json` that `scripts/fit_policy.py` fits.
FITTED: Final = ("usual",)

#: How many moves are weighed in playing the last deal out, at a table of the usual size.
_MOVES_AHEAD: Final = 64


def choose(table: Casino, seat: int, moves: list[Move], random: Random) -> Move | None:
    return usual_move(table, seat, USUAL)


def policy_with(sets: Mapping[str, Mapping[str, float]]) -> Policy:
    weights = Weights(**sets["usual"])
    return lambda table, seat, moves, random: usual_move(table, seat, weights)


def usual_move(table: Casino, seat: int, weights: Weights) -> Move:
    choices = Choices(table, seat, values_passed_over(table), weights)
    if not is_last_deal_of_two(table) or len(choices.ranked) == 1:
        return choices.best()
    return _best_when_played_out(table, seat, [choice.move(table) for choice in choices.ranked], weights)


def _best_when_played_out(table: Casino, seat: int, moves: list[Move], weights: Weights) -> Move:
    known, trial = laid_open(table, seat), table.unwatched()
    length = len(known.hands[0]) + len(known.hands[1])
    best, most = moves[0], -inf
    for move in moves[: int(_MOVES_AHEAD / length / crowding(table.loose.bits))]:
        trial.assume(known)
        play_deal(trial, [0, 0], [weights, weights], move)
        if (lead := standing(trial, seat)) > most:
            best, most = move, lead
    return best


def play_deal(
    table: Casino, passed_over: list[int], weights: list[Weights], first: Move | None = None
) -> None:
    """Play until the hands are empty, each seat by its own weights and by what it could know."""
    while table.hands[table.seat].cards:
        seat = table.seat
        move = Choices(table, seat, passed_over, weights[seat]).best() if first is None else first
        if move.form is TRAIL:
            passed_over[seat] |= captures_from(table.loose.bits, table.highest).value_set
        table.make(seat, move)
        first = None
