"""Cover any pair: the choice never changes how the game ends."""

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.matching_pairs.rules import MatchingPairs


def choose(table: MatchingPairs, seat: int, moves: list[Move], random: Random) -> Move | None:
    return moves[0]
