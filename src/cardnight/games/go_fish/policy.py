"""Remember who asked for what and who had none, and ask where a card is likeliest."""

from cardnight.engine.cards import HIDDEN, SUITS, of_rank
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.go_fish.rules import GoFish


def choose(table: GoFish, seat: int, moves: list[Move], random: Random) -> Move | None:
    return random.best(moves, [_worth(table, seat, move.numbers[0], move.numbers[1]) for move in moves])


def _worth(table: GoFish, seat: int, other: int, rank: int) -> float:
    """A sure catch first; failing that, the likeliest, leaning to ranks that are nearly a set."""
    held = table.hands[seat].count_of(of_rank(rank))
    if table.asked_for[other] >> rank & 1:
        return 1000.0 + held
    unplaced = len(SUITS) - sum([zone.count_of(of_rank(rank)) for zone in table.zones])
    drawn_since = table.cards_drawn[other] - table.drawn_when_lacking[other][rank]
    could_be = min(drawn_since, table.hands[other].count_of(HIDDEN.bit))
    return float(could_be * unplaced * held)
