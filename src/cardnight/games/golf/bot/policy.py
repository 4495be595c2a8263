"""Make the swap that gains the most, and end the hole when probably lowest."""

from typing import Final

from cardnight.engine.cards.cards import HIDDEN
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.golf.bot.evaluation import Appraisal
from cardnight.games.golf.bot.memory import NO_PLACE, Memory, recalled
from cardnight.games.golf.bot.weights import USUAL, Weights
from cardnight.games.golf.course import DISCARD, DRAW, Course
from cardnight.games.golf.rules import KNOCK, PEEK, Golf
from cardnight.games.golf.scoring import NO_KNOCK
from cardnight.games.golf.six_cards import FLIP, SixCardGolf

#: A playout that has gone on for this many turns each is scored as it stands.
_MOST_ROUNDS: Final = 20


def choose(table: Course, seat: int, moves: list[Move], random: Random) -> Move | None:
    return opening_move(table, seat) or best_move(
        table, seat, Appraisal(table, seat, recalled(table, seat), USUAL)
    )


def opening_move(table: Course, seat: int) -> Move | None:
    """The peek or the flip that is due. Cards in two columns make two chances of a pair."""
    if isinstance(table, Golf):
        return None if table.has_peeked[seat] else PEEK()
    assert isinstance(table, SixCardGolf)
    return FLIP(number=table.face_down_places(seat)[0]) if table.flips_left(seat) else None


def may_knock(table: Course) -> bool:
    return table.scoring.has_knock and table.knocker == NO_KNOCK


def best_move(table: Course, seat: int, appraisal: Appraisal) -> Move:
    if table.drawn[seat].cards:
        card = table.drawn[seat].top
        at = appraisal.best_place(card)
        return (
            table.swap(number=at + 1)
            if appraisal.of_placing(card, at) > appraisal.of_discarding(card)
            else DISCARD()
        )
    at = appraisal.best_place(table.discards.top)
    taking, drawing = appraisal.of_placing(table.discards.top, at), appraisal.of_drawing()
    if may_knock(table) and appraisal.of_knocking(max(taking, drawing)) > 0:
        return KNOCK()
    return table.take(number=at + 1) if taking > max(drawing, 0.0) else DRAW()


def play_hole(table: Course, memory: Memory, weights: list[Weights], first: Move | None = None) -> None:
    """Play on to the end of the hole, each seat by its own weights and by what it could know."""
    for _ in range(_MOST_ROUNDS * table.players):
        seat = table.seat
        while (opening := opening_move(table, seat)) is not None:
            table.make(seat, opening)
            if opening.form is FLIP:
                memory.show(seat, opening.number - 1, table.place(seat, opening.number).top)
        if table.seat == seat:
            _play_turn(table, seat, memory, weights[seat], first)
            first = None
        if table.is_hole_over(seat):
            return


def _play_turn(table: Course, seat: int, memory: Memory, weights: Weights, first: Move | None) -> None:
    offered = table.discards.top
    appraisal = Appraisal(table, seat, memory, weights)
    move = best_move(table, seat, appraisal) if first is None else first
    if move.form is DRAW:
        table.make(seat, move)
        move = best_move(table, seat, appraisal)
    elif table.stock.cards and not table.drawn[seat].cards:
        # Each turn uses up one card, so that playouts which begin differently still meet the same luck.
        table.stock.move_top_under(table.stock)
    table.make(seat, move)
    if move.form is DISCARD:
        memory.note_turn(seat, offered, HIDDEN, NO_PLACE, table.discards.top)
    elif move.form is not KNOCK:
        is_shown = move.form is table.take or not table.scoring.has_knock
        shown = table.place(seat, move.number).top if is_shown else HIDDEN
        memory.note_turn(seat, offered, shown, move.number - 1, table.discards.top)
