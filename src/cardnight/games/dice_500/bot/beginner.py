"""Keep every die that scores, and stop or go on by feel."""

from typing import Final

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.dice_500.bot.policy import to_lead
from cardnight.games.dice_500.rules import BANK, ROLL, Dice500
from cardnight.games.dice_500.scoring import NO_SEAT

#: The stake that feels worth stopping for is anything from the first of these to the second.
_TIMID: Final = 100
_GREEDY: Final = 600


def choose(table: Dice500, seat: int, moves: list[Move], random: Random) -> Move | None:
    if table.must_keep:
        return random.best(moves, [float(table.scoring.dice.points(move.numbers)) for move in moves])
    if BANK() not in moves:
        return ROLL()
    enough = _TIMID + random.below(_GREEDY - _TIMID) if table.closer == NO_SEAT else to_lead(table)
    return BANK() if table.at_stake >= enough else ROLL()
