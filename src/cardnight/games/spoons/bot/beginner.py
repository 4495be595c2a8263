"""Keep what matches, but in the rush sometimes pass one of a pair."""

from typing import Final

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.spoons.bot import policy
from cardnight.games.spoons.rules import PASS, Spoons, most_alike

_CHANCE_OF_A_FUMBLE: Final = 0.25


def choose(table: Spoons, seat: int, moves: list[Move], random: Random) -> Move | None:
    is_careless = table.must_pass(seat) and not table.may_grab(seat) and most_alike(table.hands[seat])[0] < 3
    if is_careless and random.happens(_CHANCE_OF_A_FUMBLE):
        return PASS(random.choice(table.hands[seat].cards))
    return policy.choose(table, seat, moves, random)
