"""Save the eights, and leave a card that you can follow and the others probably cannot."""

from typing import Final

from cardnight.engine.cards.cards import of_rank, of_suit, size_of
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.crazy_eights.rules import EIGHT, EIGHTS, CrazyEights

#: A play is worth 1 for each card of its suit that is left in hand. These are added: for having any such
#: card, for each card of its rank that nobody else can hold, and for each of its suit in the discards.
_A_FOLLOWER: Final = 1.0
_RANK_GONE: Final = 0.5
_SUIT_GONE: Final = 0.2
_EIGHT: Final = -100.0
#: Below even an eight: a card is never drawn by choice.
_NO_PLAY: Final = -1000.0


def choose(table: CrazyEights, seat: int, moves: list[Move], random: Random) -> Move | None:
    return random.best(moves, [_worth(table, seat, move) for move in moves])


def suit_after(move: Move) -> int:
    return move.number if move.numbers else move.card.suit


def followers(table: CrazyEights, seat: int, move: Move) -> int:
    """The cards of the suit that a play leaves in hand, eights apart."""
    return size_of(table.hands[seat].bits & of_suit(suit_after(move)) & ~EIGHTS & ~move.card.bit)


def _worth(table: CrazyEights, seat: int, move: Move) -> float:
    if not move.cards:
        return _NO_PLAY
    rank, discards, kept = move.card.rank, table.discards.bits, followers(table, seat, move)
    worth = kept + (_A_FOLLOWER if kept else 0.0) + _SUIT_GONE * size_of(discards & of_suit(suit_after(move)))
    if rank == EIGHT:
        return worth + _EIGHT
    return worth + _RANK_GONE * size_of((discards | table.hands[seat].bits) & of_rank(rank))
