"""Make the swap that gains the most, and end the hole when probably lowest."""

from typing import Final

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.golf.bot.evaluation import Appraisal
from cardnight.games.golf.bot.weights import USUAL, Weights
from cardnight.games.golf.rules import DISCARD, DRAW, KNOCK, Golf

#: A playout that has gone on for this many turns each is scored as it stands.
_MOST_ROUNDS: Final = 20


def choose(table: Golf, seat: int, moves: list[Move], random: Random) -> Move | None:
    opening = table.opening_moves(seat)  # the first two places are in two columns: two chances of a pair
    return opening[0] if opening else best_move(table, seat, Appraisal(table, seat, USUAL))


def best_move(table: Golf, seat: int, appraisal: Appraisal) -> Move:
    if table.drawn[seat].cards:
        card = table.drawn[seat].top
        at = appraisal.best_place(card)
        keeps = appraisal.of_placing(card, at) > appraisal.of_discarding(card)
        return table.swap(number=at + 1) if keeps else DISCARD()
    at = appraisal.best_place(table.discards.top)
    taking, drawing = appraisal.of_placing(table.discards.top, at), appraisal.of_drawing()
    if table.may_knock() and appraisal.of_knocking(max(taking, drawing)) > 0:
        return KNOCK()
    return table.take(number=at + 1) if taking > max(drawing, 0.0) else DRAW()


def play_hole(table: Golf, weights: list[Weights], first: Move | None = None) -> None:
    """Play to the end of the hole, without scoring it. Each seat uses only what it could know."""
    for _ in range(_MOST_ROUNDS * table.players):
        seat = table.seat
        while opening := table.opening_moves(seat):
            table.make(seat, opening[0])
        if table.seat == seat:
            _play_turn(table, seat, weights[seat], first)
            first = None
        if table.is_hole_over(seat):
            return


def _play_turn(table: Golf, seat: int, weights: Weights, first: Move | None) -> None:
    appraisal = Appraisal(table, seat, weights)
    move = best_move(table, seat, appraisal) if first is None else first
    if move.form is DRAW:
        table.make(seat, move)
        move = best_move(table, seat, appraisal)
    elif table.stock.cards and not table.drawn[seat].cards:
        # Each turn uses up one card, so that playouts which begin differently still meet the same luck.
        table.stock.move_top_under(table.stock)
    table.make(seat, move)
