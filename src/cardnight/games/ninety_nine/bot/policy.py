"""Always draw. Spend big cards early, save those that always play, and squeeze when it is safe."""

from typing import Final

from cardnight.engine.cards.cards import ACE, KING, TEN, Card, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.ninety_nine.rules import DRAW, FOUR, NINE, NinetyNine

#: The cards that play on any total.
SAFE: Final = of_rank(FOUR) | of_rank(NINE) | of_rank(TEN) | of_rank(KING)

#: What it is worth to keep a card. Any other is worth the room that it leaves, which is 8 at most.
_ACE_WORTH: Final = 12
_SAFE_WORTH: Final = 20


def choose(table: NinetyNine, seat: int, moves: list[Move], random: Random) -> Move | None:
    if seat == table.drawer:
        return DRAW()
    return random.best(moves, [_worth(table, seat, move) for move in moves])


def safe_cards_after(table: NinetyNine, seat: int, move: Move) -> int:
    return table.hands[seat].count_of(SAFE) - (1 if move.card.is_among(SAFE) else 0)


def _worth(table: NinetyNine, seat: int, move: Move) -> float:
    # With a way out in hand a high total hurts the others more; without one, it is better put off.
    pressure = table.total_after(move) * (0.001 if safe_cards_after(table, seat, move) else -0.001)
    return pressure - _keeping_value(table, move.card)


def _keeping_value(table: NinetyNine, card: Card) -> int:
    if not card.is_among(SAFE):
        return _ACE_WORTH if card.rank == ACE else 10 - min(card.rank, 10)
    if card.rank == TEN:
        # The room that it makes goes to the next seat, and only head to head does any of it come back.
        return _SAFE_WORTH + (-2 if table.players - len(table.out) == 2 else 2)
    return _SAFE_WORTH - 1 if card.rank == table.rank_that_makes_99 else _SAFE_WORTH
