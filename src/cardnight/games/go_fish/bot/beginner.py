"""Ask anyone for any rank in hand, and only sometimes remember who asked for it."""

from typing import Final

from cardnight.engine.cards.cards import of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.go_fish.bot.memory import Asks
from cardnight.games.go_fish.rules import GoFish

_CHANCE_OF_REMEMBERING: Final = 0.4


def choose(table: GoFish, seat: int, moves: list[Move], random: Random) -> Move | None:
    asks = table.recall(Asks)
    sure = [move for move in moves if move.last_number in asks.held[move.number]]
    if sure and random.happens(_CHANCE_OF_REMEMBERING):
        return random.choice(sure)
    last = asks.last_ask
    fresh = [move for move in moves if last is None or move.numbers != (last.other, last.rank)] or moves
    hand = table.hands[seat]
    return random.choice([move for move in fresh for _ in range(hand.count_of(of_rank(move.last_number)))])
