"""Discard all that can go, and spend each empty pile on the move that leads to most discards."""

from typing import Final

from cardnight.engine.cards import Card
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.four_aces.rules import DISCARD, MOVE, FourAces, outranked_among

#: Between lines that discard as much, high cards are best at the bottom of a pile, where they bury nothing.
_WORTH_OF_A_DISCARD: Final = 100.0


def choose(table: FourAces, seat: int, moves: list[Move], random: Random) -> Move | None:
    for move in moves:
        if move.form is DISCARD:
            return move
    piles = [pile.cards for pile in table.piles]
    return random.best(
        moves, [_worth_of_moving(table, piles, move.card) if move.form is MOVE else 0.0 for move in moves]
    )


def _worth_of_moving(table: FourAces, piles: list[list[Card]], card: Card) -> float:
    after = _without(piles, [card])
    after[after.index([])] = [card]
    return card.ace_high + _best_line(table, after)


def _best_line(table: FourAces, piles: list[list[Card]]) -> float:
    """The most that can be made of these piles before the next deal."""
    discards = outranked_among([pile[-1] for pile in piles if pile])
    if discards:
        return _WORTH_OF_A_DISCARD * len(discards) + _best_line(table, _without(piles, discards))
    movable = (
        [pile[-1] for pile in piles if len(pile) > 1 and table.may_move(pile[-1])] if [] in piles else []
    )
    return max([_worth_of_moving(table, piles, card) for card in movable], default=0.0)


def _without(piles: list[list[Card]], tops: list[Card]) -> list[list[Card]]:
    return [pile[:-1] if pile and pile[-1] in tops else pile for pile in piles]
