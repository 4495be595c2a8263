"""A beginner plays whatever fits, whomever it helps, and throws high cards on any pile that looks right."""

from typing import Final

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.spite_malice.centre import FULL_PILE, is_wild
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import DISCARD, GOAL, PASS, PLAY, PLAY_TOP

_LOOKS_AT_DISCARDS: Final = 0.7


def choose(table: SpiteAndMalice, seat: int, moves: list[Move], random: Random) -> Move | None:
    plays = [move for move in moves if move.form is PLAY or move.form is PLAY_TOP]
    for move in plays:
        if move.form is PLAY_TOP and move.number == GOAL:
            return move
    looks = random.happens(_LOOKS_AT_DISCARDS)
    noticed = [move for move in plays if (looks or move.form is PLAY) and _seems_good(table, seat, move)]
    if noticed:
        return random.best(noticed, [float(-_short_of_goal(table, seat, move)) for move in noticed])
    discards = [move for move in moves if move.form is DISCARD]
    if discards:
        return random.best(discards, [_appeal(table, seat, move) for move in discards])
    return random.choice(plays) if plays else PASS()


def _short_of_goal(table: SpiteAndMalice, seat: int, move: Move) -> int:
    """How many more cards the pile would need before the goal card, going round if it is past it."""
    return (table.goals[seat].top.rank - table.standing(move.last_number)[0] - 2) % FULL_PILE


def _seems_good(table: SpiteAndMalice, seat: int, move: Move) -> bool:
    return not is_wild(table.card_played(seat, move)) or _short_of_goal(table, seat, move) <= 1


def _appeal(table: SpiteAndMalice, seat: int, move: Move) -> float:
    pile = table.own_pile(seat, move.number).cards
    if is_wild(move.card):
        return -20.0
    return move.card.rank - (abs(pile[-1].rank - move.card.rank) / 2 if pile else 0.0)
