"""Play whatever fits, sometimes wasting an eight, and name the suit that you hold most of."""

from typing import Final

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.crazy_eights.bot.policy import followers
from cardnight.games.crazy_eights.rules import EIGHT, CrazyEights

_CHANCE_OF_SECOND_THOUGHTS: Final = 0.85


def choose(table: CrazyEights, seat: int, moves: list[Move], random: Random) -> Move | None:
    cards = table.hands[seat].those_of(table.playable())
    if not cards:
        return moves[0]
    card = random.choice(cards)
    if card.rank == EIGHT and random.happens(_CHANCE_OF_SECOND_THOUGHTS):
        card = random.choice([other for other in cards if other.rank != EIGHT] or cards)
    plays = [move for move in moves if move.card is card]
    return random.best(plays, [float(followers(table, seat, move)) for move in plays])
