"""Win the most now, while leaving the least for the cards that rivals may hold."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards import KING, RANKS, SPADES, SUITS, Card, card_set, of_rank
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.engine.sums import rank_sum
from cardnight.games.casino.rules import CARDS_DEALT, Casino
from cardnight.games.casino.scoring import points
from cardnight.games.casino.verbs import TAKE, TRAIL, pile_value

#: Roughly what one more card, and one more spade, add to the chance of the majorities, in points.
_CARD: Final = 0.25
_SPADE: Final = 0.15
#: A card that is kept in hand may still take something, so using it is not all gain.
_PLAYED_SHARE: Final = 0.7
#: A partner is likely to take their own pile, so taking it for them gains little.
_PARTNERS_SHARE: Final = 0.3
_CAUTION: Final = 0.6
_MOST_WEIGHED: Final = 24


def choose(table: Casino, seat: int, moves: list[Move], random: Random) -> Move | None:
    odds = _odds_of_each_rank(table, seat)
    gains = [_gain(table, seat, move, odds) for move in moves]
    best = sorted(range(len(moves)), key=lambda at: -gains[at])[:_MOST_WEIGHED]
    worths = [gains[at] - _CAUTION * _risk(table, moves[at], odds) for at in best]
    return moves[random.best(best, worths)]


def _worth(cards: Sequence[Card]) -> float:
    return sum([points(card) + _CARD + _SPADE * (card.suit == SPADES) for card in cards], 0.0)


def _odds_of_each_rank(table: Casino, seat: int) -> list[float]:
    """The chance that a rival who plays before this seat does again holds a card of each rank."""
    rivals = [other for other in range(table.players) if other not in table.partners(seat)]
    placed = [table.hands[seat], table.loose, *table.piles, *table.taken]
    held = sum([len(table.hands[rival]) or min(len(table.stock), CARDS_DEALT) for rival in rivals])
    unseen = len(table.deck) - sum([len(zone) for zone in placed])
    claimed = [table.values[place] for rival in rivals for place in table.owned_by(rival)]
    odds = [0.0] * (KING + 1)
    for rank in RANKS:
        left = len(SUITS) - sum([zone.count_of(of_rank(rank)) for zone in placed])
        lacks = 1.0
        for dealt in range(held):
            lacks *= max(unseen - dealt - left, 0) / (unseen - dealt)
        odds[rank] = 1.0 if rank in claimed else 1 - lacks
    return odds


def _gain(table: Casino, seat: int, move: Move, odds: list[float]) -> float:
    if move.form is TRAIL:
        return 0.0
    played, named = _worth((move.card,)), _worth(move.cards[1:])
    places = table.places_among(move.cards)
    for place in places:
        if table.owner_of(place) != seat and table.owner_of(place) in table.partners(seat):
            named -= (1 - _PARTNERS_SHARE) * _worth(table.piles[place].cards)
    if move.form is not TAKE:
        return (named + played) * (1 - 2 * odds[pile_value(move)])
    clears = places == table.filled_places() and not _left_loose(table, move)
    return named + _PLAYED_SHARE * played + int(clears and table.scoring.counts_sweeps)


def _left_loose(table: Casino, move: Move) -> list[Card]:
    if move.form is TRAIL:
        return [*table.loose.cards, move.card]
    return table.loose.those_of(~card_set(move.cards))


def _risk(table: Casino, move: Move, odds: list[float]) -> float:
    loose = _left_loose(table, move)
    risk = _exposure(loose, odds, table.highest)
    leaves_no_pile = move.form in (TAKE, TRAIL) and table.places_among(move.cards) == table.filled_places()
    if (
        table.scoring.counts_sweeps
        and leaves_no_pile
        and (len(loose) == 1 or rank_sum(loose) <= table.highest)
    ):
        risk += odds[rank_sum(loose)]
    return risk


def _exposure(loose: list[Card], odds: list[float], highest: int) -> float:
    """What a rival can expect from its best single group of these cards."""
    prizes = [0.0] * (KING + 1)
    for card in loose:
        worth = _worth((card,))
        for value in range(highest, card.rank, -1):
            if prizes[value - card.rank]:
                prizes[value] = max(prizes[value], prizes[value - card.rank] + worth)
        prizes[card.rank] = max(prizes[card.rank], worth)
    expected, missed = 0.0, 1.0
    for rank in sorted(RANKS, key=lambda rank: -prizes[rank]):
        if prizes[rank]:
            expected += missed * odds[rank] * (prizes[rank] + _CARD)
            missed *= 1 - odds[rank]
    return expected
