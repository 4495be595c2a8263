"""Remember who asked for what and who had none, and ask where a card is likeliest."""

from typing import Final

from cardnight.engine.cards.cards import SUITS, of_rank, size_of
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.go_fish.bot.memory import Asks
from cardnight.games.go_fish.rules import GoFish

_SURE: Final = 10.0
#: What each card in hand adds to an ask, beside its chance of a catch. With two seats it pays to press
#: on with the ranks that are nearly sets.
_HELD: Final = 0.15
_HELD_WITH_TWO_SEATS: Final = 0.7


def choose(table: GoFish, seat: int, moves: list[Move], random: Random) -> Move | None:
    return random.best(moves, worths(table, seat, moves))


def worths(table: GoFish, seat: int, moves: list[Move]) -> list[float]:
    per_card = _HELD_WITH_TWO_SEATS if table.players == 2 else _HELD
    found: list[float] = []
    chances: list[float] = []
    rank = held = 0
    asks = table.recall(Asks)
    for move in moves:
        other = move.number
        if move.last_number != rank:
            rank = move.last_number
            held, chances = table.hands[seat].count_of(of_rank(rank)), chances_of_catch(table, seat, rank)
        if rank in asks.held[other]:
            found.append(_SURE + held)
        else:
            found.append(chances[other] + per_card * held if chances[other] else 0.0)
    return found


def chances_of_catch(table: GoFish, seat: int, rank: int) -> list[float]:
    """Roughly, from each seat that has not asked for the rank: by what it has drawn since it had none."""
    wanted, asks = of_rank(rank), table.recall(Asks)
    placed, loose = table.hands[seat].bits, len(SUITS)
    could_be = [0] * table.players
    for other in range(table.players):
        placed |= table.sets[other].bits
        if other != seat:
            loose -= rank in asks.held[other]
            unaccounted = len(table.hands[other].cards) - len(asks.held[other])
            could_be[other] = min(asks.drawn_since_lacking(other, rank), unaccounted)
    loose -= size_of(placed & wanted)
    places = max(len(table.stock.cards) + sum(could_be), 1)
    return [1 - _chance_of_none(loose, cards, places) for cards in could_be]


def _chance_of_none(loose: int, cards: int, places: int) -> float:
    chance = 1.0
    for left in range(places, max(places - loose, 0), -1):
        chance *= max(left - cards, 0) / left
    return chance
