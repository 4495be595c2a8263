"""Remove the largest set, as that turns up the most new cards, with no thought for what it leaves."""

from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.add_to_15.rules import AddTo15


def choose_simply(table: AddTo15, seat: int, moves: list[Move], random: Random) -> Move | None:
    return random.best(moves, [float(len(move.cards)) for move in moves])
