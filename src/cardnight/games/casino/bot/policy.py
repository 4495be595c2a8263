"""Win the most now, while leaving the least for the cards that rivals may hold."""

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.casino.bot.captures import captures_from
from cardnight.games.casino.bot.choices import Choices
from cardnight.games.casino.bot.opponent_model import values_passed_over
from cardnight.games.casino.bot.weights import USUAL, Weights
from cardnight.games.casino.rules import Casino
from cardnight.games.casino.verbs import TRAIL


def choose(table: Casino, seat: int, moves: list[Move], random: Random) -> Move | None:
    return Choices(table, seat, values_passed_over(table), USUAL).best()


def play_deal(
    table: Casino, passed_over: list[int], weights: list[Weights], first: Move | None = None
) -> None:
    """Play until the hands are empty, each seat by its own weights and by what it could know."""
    while table.hands[table.seat].cards:
        seat = table.seat
        move = Choices(table, seat, passed_over, weights[seat]).best() if first is None else first
        if move.form is TRAIL:
            passed_over[seat] |= captures_from(table.loose.bits, table.highest).value_set
        table.make(seat, move)
        first = None
