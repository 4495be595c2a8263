"""Keep what matches, and grab as soon as you have the right."""

from typing import Final

from cardnight.engine.cards.cards import JOKER, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.spoons.rules import GRAB, Spoons

#: Once every card is circulating, seats that collect the same rank would otherwise wait for ever.
_CHANCE_OF_GIVING_UP: Final = 0.06


def choose(table: Spoons, seat: int, moves: list[Move], random: Random) -> Move | None:
    if table.may_grab(seat):
        return table.grab_move()
    moves = [move for move in moves if move.verb != GRAB.name]
    if not moves:
        return None
    if not table.stock.cards and random.happens(_CHANCE_OF_GIVING_UP):
        return random.choice(moves)
    hand = table.hands[seat]
    return random.best(
        moves, [0.0 if move.card is JOKER else -hand.count_of(of_rank(move.card.rank)) for move in moves]
    )
