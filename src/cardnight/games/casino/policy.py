"""Win the most now, while leaving the least for the cards that the other seat may hold."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards import KING, RANKS, SPADES, SUITS, TEN, Card, card_set, of_rank
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.casino.groups import has_number
from cardnight.games.casino.rules import CARDS_DEALT, TAKE, TRAIL, Casino, pile_value
from cardnight.games.casino.scoring import points

#: Roughly what one more card, and one more spade, add to the chance of the majorities, in points.
_CARD: Final = 0.25
_SPADE: Final = 0.15
#: A card that is kept in hand may still take something, so using it is not all gain.
_PLAYED_SHARE: Final = 0.7
_CAUTION: Final = 0.6
_MOST_WEIGHED: Final = 24


def choose(table: Casino, seat: int, moves: list[Move], random: Random) -> Move | None:
    odds = _odds_of_each_rank(table, seat)
    gains = [_gain(move, odds) for move in moves]
    best = sorted(range(len(moves)), key=lambda at: -gains[at])[:_MOST_WEIGHED]
    worths = [gains[at] - _CAUTION * _exposure(_left_loose(table, moves[at]), odds) for at in best]
    return moves[random.best(best, worths)]


def _worth(cards: Sequence[Card]) -> float:
    return sum([points(card) + _CARD + _SPADE * (card.suit == SPADES) for card in cards], 0.0)


def _odds_of_each_rank(table: Casino, seat: int) -> list[float]:
    """The chance that the other seat holds a card of each rank."""
    rival = table.left_of(seat)
    placed = [table.hands[seat], table.loose, *table.piles, *table.taken]
    held = len(table.hands[rival]) or min(len(table.stock), CARDS_DEALT)
    unseen = len(table.hands[rival]) + len(table.stock)
    odds = [0.0] * (KING + 1)
    for rank in RANKS:
        left = len(SUITS) - sum([zone.count_of(of_rank(rank)) for zone in placed])
        lacks = 1.0
        for dealt in range(held):
            lacks *= max(unseen - dealt - left, 0) / (unseen - dealt)
        odds[rank] = 1.0 if rank == table.values[rival] else 1 - lacks
    return odds


def _gain(move: Move, odds: list[float]) -> float:
    if move.form is TRAIL:
        return 0.0
    played, named = _worth((move.card,)), _worth(move.cards[1:])
    if move.form is TAKE:
        return named + _PLAYED_SHARE * played
    return (named + played) * (1 - 2 * odds[pile_value(move)])


def _left_loose(table: Casino, move: Move) -> list[Card]:
    if move.form is TRAIL:
        return [*table.loose.cards, move.card]
    return table.loose.those_of(~card_set(move.cards))


def _exposure(loose: list[Card], odds: list[float]) -> float:
    """What the other seat can expect from its best single group of these cards."""
    prizes = [0.0] * (KING + 1)
    for card in loose:
        worth = _worth((card,))
        if has_number(card):
            for value in range(TEN, card.rank, -1):
                if prizes[value - card.rank]:
                    prizes[value] = max(prizes[value], prizes[value - card.rank] + worth)
        prizes[card.rank] = max(prizes[card.rank], worth)
    expected, missed = 0.0, 1.0
    for rank in sorted(RANKS, key=lambda rank: -prizes[rank]):
        if prizes[rank]:
            expected += missed * odds[rank] * (prizes[rank] + _CARD)
            missed *= 1 - odds[rank]
    return expected
