"""Discard all that can go, and spend each empty pile on the move that frees most."""

from cardnight.engine.cards import ACE
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.four_aces.rules import DISCARD, MOVE, FourAces


def choose(table: FourAces, seat: int, moves: list[Move], random: Random) -> Move | None:
    return random.best(moves, [_worth(table, move) for move in moves])


def _worth(table: FourAces, move: Move) -> float:
    if move.form is DISCARD:
        return 1000.0
    if move.form is not MOVE:
        return 0.0
    uncovered = table.pile_under(move.card).cards[-2]
    frees_a_card = any(top.suit == uncovered.suit for top in table.tops())
    return 100.0 * frees_a_card + 20.0 * (move.card.rank == ACE) + move.card.ace_high
