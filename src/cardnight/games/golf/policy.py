"""Swap out the worst card when there is a clear gain, and knock when probably lowest."""

from math import sqrt
from typing import Final

from cardnight.engine.cards import HIDDEN, Card
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.golf.rules import DISCARD, DRAW, KNOCK, PLACES, SWAP, TAKE, Golf

_AVERAGE_CARD: Final = 5.6
_SURE_KNOCK: Final = 4


def choose(table: Golf, seat: int, moves: list[Move], random: Random) -> Move | None:
    if len(moves) == 1:
        return moves[0]
    mine = [_expected(table, place.top, _AVERAGE_CARD) for place in table.places[seat]]
    worst = max(mine)
    place = PLACES[mine.index(worst)]
    if table.drawn[seat].cards:
        return SWAP(number=place) if table.scoring.points(table.drawn[seat].top) < worst else DISCARD()
    if KNOCK() in moves and sum(mine) <= max(_SURE_KNOCK, _best_rival(table, seat) - 4):
        return KNOCK()
    sure_gain = worst - table.scoring.points(table.discards.top)
    drawing_gain = sum([max(worst - table.scoring.points(card), 0) for card in table.deck]) / len(table.deck)
    return TAKE(number=place) if sure_gain > drawing_gain else DRAW()


def _expected(table: Golf, card: Card, unknown: float) -> float:
    return unknown if card is HIDDEN else table.scoring.points(card)


def _best_rival(table: Golf, seat: int) -> float:
    """Cards that nobody else has seen get better with every round of swaps."""
    rounds = len(table.discards) / table.players
    unknown = max(_AVERAGE_CARD - 0.7 * rounds, 1.5)
    rivals = [table.places[other] for other in table.round_from(seat)[1:]]
    return min([sum([_expected(table, place.top, unknown) for place in places]) for places in rivals]) - sqrt(
        len(rivals)
    )
