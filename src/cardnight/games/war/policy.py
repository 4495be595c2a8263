"""There is nothing to decide."""

from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.war.rules import FLIP, War


def choose(table: War, seat: int, moves: list[Move], random: Random) -> Move | None:
    return FLIP()
