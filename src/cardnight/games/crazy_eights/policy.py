"""Save the eights, and steer play towards the suit that you hold most of."""

from typing import Final

from cardnight.engine.cards import of_rank, of_suit
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.crazy_eights.rules import EIGHT, CrazyEights

#: Below even an eight: a card is never drawn by choice.
_NO_PLAY: Final = -1000.0


def choose(table: CrazyEights, seat: int, moves: list[Move], random: Random) -> Move | None:
    return random.best(moves, [_worth(table, seat, move) for move in moves])


def _worth(table: CrazyEights, seat: int, move: Move) -> float:
    if not move.cards:
        return _NO_PLAY
    suit = move.number if move.numbers else move.card.suit
    followers = table.hands[seat].count_of(of_suit(suit) & ~of_rank(EIGHT) & ~move.card.bit)
    already_played = table.discards.count_of(of_suit(suit))
    return followers + 0.1 * already_played - (100 if move.card.rank == EIGHT else 0)
