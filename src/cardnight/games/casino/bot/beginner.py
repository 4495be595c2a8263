"""A beginner takes the most cards in sight, seldom builds, and never asks what is left for the others."""

from typing import Final

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.casino.rules import Casino
from cardnight.games.casino.scoring import points
from cardnight.games.casino.verbs import TAKE, TRAIL

_SEES_A_BUILD: Final = 0.35


def choose(table: Casino, seat: int, moves: list[Move], random: Random) -> Move | None:
    takes = [move for move in moves if move.form is TAKE]
    piles = [move for move in moves if move.form is not TAKE and move.form is not TRAIL]
    if takes or (piles and random.happens(_SEES_A_BUILD)):
        hauls = takes or piles
        return random.best(hauls, [float(sum([1 + points(card) for card in move.cards])) for move in hauls])
    trails = [move for move in moves if move.form is TRAIL]
    return random.best(trails, [float(-points(move.card)) for move in trails])
