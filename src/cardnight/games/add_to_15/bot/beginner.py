"""Remove the largest set, whatever it leaves; or as often, the first that catches the eye."""

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.add_to_15.rules import AddTo15


def choose(table: AddTo15, seat: int, moves: list[Move], random: Random) -> Move | None:
    if random.happens(0.5):
        return random.choice(moves)
    return random.best(moves, [float(len(move.cards)) for move in moves])
