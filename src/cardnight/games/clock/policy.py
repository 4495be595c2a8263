"""There is nothing to decide."""

from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.clock.rules import TURN, Clock


def choose(table: Clock, seat: int, moves: list[Move], random: Random) -> Move | None:
    return TURN()
