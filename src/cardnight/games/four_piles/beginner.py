"""Play from the reserves, and whatever one of them is waiting for. Other cards are often overlooked."""

from typing import Final

from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.four_piles.rules import PLAY, FourPiles

_NOTICES: Final = 0.4


def choose_simply(table: FourPiles, seat: int, moves: list[Move], random: Random) -> Move | None:
    first = moves[0]
    if first.form is PLAY and any(top.rank == first.card.rank for top in table.reserve_tops()):
        return first
    return first if table.cards_per_turn == 1 or random.happens(_NOTICES) else moves[-1]
