"""Discard what can go, and fill an empty pile with whichever card catches the eye."""

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.four_aces.rules import DISCARD, MOVE, FourAces


def choose(table: FourAces, seat: int, moves: list[Move], random: Random) -> Move | None:
    return random.best(moves, [2.0 if move.form is DISCARD else float(move.form is MOVE) for move in moves])
