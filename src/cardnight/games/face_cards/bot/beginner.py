"""Fill the middle first and then any cell, and remove whatever makes ten, the fewest cards first."""

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.face_cards.grid import OWNERS
from cardnight.games.face_cards.rules import FaceCards


def choose(table: FaceCards, seat: int, moves: list[Move], random: Random) -> Move | None:
    if table.turned.cards:
        return random.best(moves, [float(move.number not in OWNERS) for move in moves])
    return random.best(moves, [1 / len(move.cards) if move.cards else 0.0 for move in moves])
