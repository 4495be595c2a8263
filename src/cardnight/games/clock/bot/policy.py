"""There is nothing to decide."""

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.clock.rules import TURN, Clock


def choose(table: Clock, seat: int, moves: list[Move], random: Random) -> Move | None:
    return TURN()
