"""Play every card as soon as it can be played, the reserves' first."""

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.four_piles.rules import FourPiles


def choose(table: FourPiles, seat: int, moves: list[Move], random: Random) -> Move | None:
    return moves[0]
