"""Play any card that fits, sometimes wasting a way out, and now and then forget to draw."""

from typing import Final

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.ninety_nine.bot.policy import SAFE
from cardnight.games.ninety_nine.rules import CARDS_DEALT, DRAW, NinetyNine

#: Of forgetting to draw. A seat that is already a card short never forgets again.
_CHANCE_OF_FORGETTING: Final = 0.04
_CHANCE_OF_THINKING_AHEAD: Final = 0.6


def choose(table: NinetyNine, seat: int, moves: list[Move], random: Random) -> Move | None:
    if seat == table.drawer:
        forgets = len(table.hands[seat]) == CARDS_DEALT - 1 and random.happens(_CHANCE_OF_FORGETTING)
        return None if forgets else DRAW()
    plain = [move for move in moves if not move.card.is_among(SAFE)]
    return random.choice(plain if plain and random.happens(_CHANCE_OF_THINKING_AHEAD) else moves)
