"""Playing a game out with no host: seats that may move at once are asked in random order."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, final

from mypy_extensions import mypyc_attr

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules

#: A way of playing: the position as the seat knows it, the seat, and its legal moves (at least one).
#: None lets a chance out of turn go.
Policy: TypeAlias = Callable[[Any, int, list[Move], Random], Move | None]


class Playout(NamedTuple):
    #: False if the cap on moves came first.
    finished: bool
    winners: tuple[int, ...]
    moves: int


@mypyc_attr(allow_interpreted_subclasses=True)
class Players:
    """Whoever makes the moves."""

    def choose(self, seat: int, may_decline: bool) -> Move | None:
        raise NotImplementedError


def next_move(table: Rules, players: Players, random: Random) -> tuple[int, Move]:
    """Offer the chances out of turn; if all are let go, ask one of the seats that are waited on."""
    chances = table.chances()
    if chances:
        order = list(chances)
        random.shuffle(order)
        for seat in order:
            move = players.choose(seat, True)
            if move is not None:
                return seat, move
    turn = table.turn()
    seat = turn[0] if len(turn) == 1 else turn[random.below(len(turn))]
    move = players.choose(seat, False)
    if move is None:
        raise ValueError(f"Seat {seat} is waited on, and chose no move.")
    return seat, move


def random_choice(moves: list[Move], may_decline: bool, random: Random) -> Move | None:
    """Letting a chance go is as likely as any one move."""
    at = random.below(len(moves) + may_decline)
    return moves[at] if at < len(moves) else None


def first_move(table: Rules, seat: int, moves: list[Move], random: Random) -> Move | None:
    """The policy for a game in which no choice matters."""
    return moves[0]


@final
class _RandomPlayers(Players):
    def __init__(self, table: Rules, random: Random) -> None:
        self._table = table
        self._random = random

    def choose(self, seat: int, may_decline: bool) -> Move | None:
        return random_choice(self._table.moves(seat), may_decline, self._random)


def play_at_random(table: Rules, random: Random, max_moves: int, one_hand: bool = False) -> Playout:
    table.journal.is_watched = False
    players = _RandomPlayers(table, random)
    moves, result = 0, table.result
    while not table.is_over and moves < max_moves and not (one_hand and table.result is not result):
        seat, move = next_move(table, players, random)
        table.apply(seat, move)
        moves += 1
    return Playout(table.is_over, tuple(table.winners), moves)
