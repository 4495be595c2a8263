"""Take what was asked for, guard the long ranks that are known, and tell no more than a catch is worth."""

from collections.abc import Mapping
from math import exp, fsum
from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.cards.cards import SUITS, of_rank, size_of
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.go_fish.bot.memory import Asks
from cardnight.games.go_fish.bot.weights import TUNINGS, USUAL, Weights
from cardnight.games.go_fish.rules import GoFish

#: The sets in `weights.json` that `scripts/fit_policy.py` fits.
FITTED: Final = TUNINGS

_SURE: Final = 100.0
#: Below any ask that could succeed.
_HOPELESS: Final = -100.0
#: The end of the stock starts to matter at about this many cards.
_LATE_STOCK: Final = 6


def choose(table: GoFish, seat: int, moves: list[Move], random: Random) -> Move | None:
    return random.best(moves, worths(table, seat, moves, USUAL))


def policy_with(sets: Mapping[str, Mapping[str, float]]) -> Policy:
    tuning = [Weights(**sets[name]) for name in FITTED]
    return lambda table, seat, moves, random: random.best(moves, worths(table, seat, moves, tuning))


def worths(table: GoFish, seat: int, moves: list[Move], tuning: list[Weights]) -> list[float]:
    weights = tuning[2 if table.players > 2 else 0 if has_last_word(table) else 1]
    lateness = exp(-len(table.stock.cards) / _LATE_STOCK)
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
        elif chances[other]:
            found.append(_worth(weights, chances[other], held, rank in asks.held[seat], lateness))
        else:
            found.append(_HOPELESS)
    return found


def is_hopeless(worth: float) -> bool:
    return worth == _HOPELESS


def has_last_word(table: GoFish) -> bool:
    """Whether it will be this seat's turn when the stock is gone. With two seats, no ask can then fail."""
    return len(table.stock.cards) % table.players == 0


def _worth(weights: Weights, chance: float, held: int, is_known: bool, lateness: float) -> float:
    worth = chance * (1 + weights.catch_when_late * lateness)
    if is_known:
        if held == 1:
            return worth + weights.known_single
        return worth + (weights.known_pair if held == 2 else weights.known_three)
    if held == 1:
        return worth + weights.secret_single_when_late * lateness
    if held == 2:
        worth += weights.secret_pair + weights.secret_pair_by_chance * chance
        return worth + weights.secret_pair_when_late * lateness
    return worth + weights.secret_three


def chances_of_catch(table: GoFish, seat: int, rank: int) -> list[float]:
    """Roughly, from each seat that has not asked for the rank: by what it has drawn since it had none."""
    wanted, asks = of_rank(rank), table.recall(Asks)
    placed, loose = table.hands[seat].bits, len(SUITS)
    could_be = [0.0] * table.players
    for other in range(table.players):
        placed |= table.sets[other].bits
        if other != seat:
            loose -= rank in asks.held[other]
            unaccounted = len(table.hands[other].cards) - len(asks.held[other])
            could_be[other] = min(asks.likely_draws(other, rank, asks.overlooks(other)), float(unaccounted))
    loose -= size_of(placed & wanted)
    places = len(table.stock.cards) + fsum(could_be)
    return [1 - _chance_of_none(loose, cards, places) for cards in could_be]


def _chance_of_none(loose: int, cards: float, places: float) -> float:
    chance = 1.0
    for placed in range(loose if cards else 0):
        left = places - placed
        chance *= (left - cards) / left if left > cards else 0.0
    return chance
