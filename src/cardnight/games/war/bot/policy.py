"""There is nothing to decide."""

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.war.rules import FLIP, War


def choose(table: War, seat: int, moves: list[Move], random: Random) -> Move | None:
    return FLIP()
