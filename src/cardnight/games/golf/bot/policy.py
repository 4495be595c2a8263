"""Make the swap that gains the most, and end the hole when probably lowest."""

from functools import partial
from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.golf.bot.evaluation import Appraisal
from cardnight.games.golf.bot.habits import BY_JUDGEMENT
from cardnight.games.golf.bot.stakes import Stakes
from cardnight.games.golf.bot.weights import USUAL, Weights
from cardnight.games.golf.rules import DISCARD, DRAW, KNOCK, Golf

#: The set in `weights.json` that `scripts/fit_policy.py` fits.
FITTED: Final = ("usual",)
#: A playout that has gone on for this many turns each is scored as it stands.
_MOST_ROUNDS: Final = 16


def choose(table: Golf, seat: int, moves: list[Move], random: Random) -> Move | None:
    return _choose_by(USUAL, table, seat, moves, random)


def policy_with(sets: dict[str, dict[str, float]]) -> Policy:
    return partial(_choose_by, Weights(**sets["usual"]))


def _choose_by(weights: Weights, table: Golf, seat: int, moves: list[Move], random: Random) -> Move:
    opening = table.opening_moves(seat)  # the first two places are in two columns: two chances of a pair
    return opening[0] if opening else best_move(table, seat, Appraisal(table, seat, weights))


def best_move(table: Golf, seat: int, appraisal: Appraisal, limit: int = BY_JUDGEMENT) -> Move:
    """`limit` is the highest count on which to knock, for a seat that goes by nothing else."""
    if table.drawn[seat].cards:
        card = table.drawn[seat].top
        at = appraisal.best_place(card)
        keeps = appraisal.of_placing(card, at) > appraisal.of_discarding(card)
        return table.swap(number=at + 1) if keeps else DISCARD()
    at = appraisal.best_place(table.discards.top)
    taking, drawing = appraisal.of_placing(table.discards.top, at), appraisal.of_drawing()
    if table.may_knock() and appraisal.urge_to_knock(limit, max(taking, drawing)) > 0:
        return KNOCK()
    return table.take(number=at + 1) if taking > max(drawing, 0.0) else DRAW()


def play_hole(table: Golf, first: Move | None, stakes: Stakes, limits: list[int]) -> None:
    """Play to the end of the hole, without scoring it. Each seat uses only what it could know.

    The seat to move makes the `first` move, and it alone minds the `stakes`.
    """
    mover = table.seat
    if first is not None and table.opening_moves(mover):
        table.make(mover, first)
        first = None
    for _ in range(_MOST_ROUNDS * table.players):
        seat = table.seat
        while opening := table.opening_moves(seat):
            table.make(seat, opening[0])
        if table.seat == seat:
            appraisal = Appraisal(table, seat, USUAL, stakes if seat == mover else None)
            _play_turn(table, appraisal, limits[seat], first)
            first = None
        if table.is_hole_over(seat):
            return


def _play_turn(table: Golf, appraisal: Appraisal, limit: int, first: Move | None) -> None:
    seat = table.seat
    move = best_move(table, seat, appraisal, limit) if first is None else first
    if move.form is DRAW:
        table.make(seat, move)
        move = best_move(table, seat, appraisal)
    elif table.stock.cards and not table.drawn[seat].cards:
        # Each turn uses up one card, so that playouts which begin differently still meet the same luck.
        table.stock.move_top_under(table.stock)
    table.make(seat, move)
