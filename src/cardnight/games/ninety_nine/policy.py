"""Always draw. Spend big cards early, save those that always play, and squeeze when it is safe."""

from typing import Final

from cardnight.engine.cards import ACE, TEN, Card
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.ninety_nine.counting import KING_IS_99, LIMIT
from cardnight.games.ninety_nine.rules import DRAW, NinetyNine

#: The same cards, whichever of the nine and the king jumps to 99.
_SAFE: Final = KING_IS_99.playable_on(LIMIT)


def choose(table: NinetyNine, seat: int, moves: list[Move], random: Random) -> Move | None:
    if seat == table.drawer:
        return DRAW()
    return random.best(moves, [_worth(table, seat, move) for move in moves])


def _worth(table: NinetyNine, seat: int, move: Move) -> float:
    spare = table.hands[seat].count_of(_SAFE) - (1 if move.card.bit & _SAFE else 0)
    total = table.total_after(move)
    # With a way out in hand a high total hurts the others more; without one, it is better put off.
    return total * (0.01 if spare else -0.01) - _keeping_value(move.card)


def _keeping_value(card: Card) -> int:
    if card.bit & _SAFE:
        return 25 if card.rank == TEN else 20
    return 12 if card.rank == ACE else 10 - min(card.rank, 10)
