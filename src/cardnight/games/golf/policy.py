"""Make the swap that gains the most, and end the hole when probably lowest."""

from collections import Counter
from math import sqrt
from typing import Final

from cardnight.engine.cards import CLUBS, DECK_WITH_JOKERS, HIDDEN, JOKER, Card, card_of
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.golf.course import DISCARD, DRAW, Course
from cardnight.games.golf.rules import KNOCK
from cardnight.games.golf.scoring import Scoring
from cardnight.games.golf.six_cards import FLIP, SixCardGolf

_AVERAGE_CARD: Final = 5.6
_SURE_KNOCK: Final = 4
#: More than any swap can lose, so that a six-card hole ends before the stock has gone round often.
_MOST_HURRY: Final = 30.0
#: A card of each rank, and how many of that rank a deck has.
_RANKS: Final = Counter([card if card is JOKER else card_of(card.rank, CLUBS) for card in DECK_WITH_JOKERS])


def choose(table: Course, seat: int, moves: list[Move], random: Random) -> Move | None:
    if len(moves) == 1 or moves[0].form is FLIP:
        return moves[0]
    scoring, cards = table.scoring, table.cards_of(seat)
    if KNOCK() in moves and _should_knock(table, seat):
        return KNOCK()
    partners = cards[scoring.columns :] + cards[: scoring.columns]
    savings = [_cost(scoring, card, partner) for card, partner in zip(cards, partners, strict=True)]
    if isinstance(table, SixCardGolf):
        for number in table.face_down_places(seat):
            savings[number - 1] += _worth_of_turning_up(table, seat)
    if table.drawn[seat].cards:
        gain, place = _best_swap(scoring, table.drawn[seat].top, savings, partners)
        return table.swap(number=place) if gain > 0 else DISCARD()
    gain, place = _best_swap(scoring, table.discards.top, savings, partners)
    draws = [
        max(_best_swap(scoring, card, savings, partners)[0], 0.0) * count for card, count in _RANKS.items()
    ]
    return table.take(number=place) if gain > sum(draws) / _RANKS.total() else DRAW()


def _cost(scoring: Scoring, card: Card, partner: Card, unknown: float = _AVERAGE_CARD) -> float:
    """What a card adds to its column, in which `partner` is the other."""
    if card is HIDDEN:
        return unknown
    return float(-scoring.points(card) if scoring.cancel(card, partner) else scoring.points(card))


def _best_swap(scoring: Scoring, card: Card, savings: list[float], partners: list[Card]) -> tuple[float, int]:
    """The most that the card gains, and in which place."""
    gains = [
        saving - _cost(scoring, card, partner) for saving, partner in zip(savings, partners, strict=True)
    ]
    return max(gains), gains.index(max(gains)) + 1


def _expected(table: Course, seat: int, unknown: float = _AVERAGE_CARD) -> float:
    scoring, cards = table.scoring, table.cards_of(seat)
    columns = zip(cards, cards[scoring.columns :], strict=False)
    return sum(
        [
            _cost(scoring, upper, lower, unknown) + _cost(scoring, lower, HIDDEN, unknown)
            for upper, lower in columns
        ]
    )


def _should_knock(table: Course, seat: int) -> bool:
    """Cards that nobody else has seen get better with every round of swaps."""
    rounds = len(table.discards) / table.players
    unknown = max(_AVERAGE_CARD - 0.7 * rounds, 1.5)
    rivals = [_expected(table, rival, unknown) for rival in table.round_from(seat)[1:]]
    return _expected(table, seat) <= max(_SURE_KNOCK, min(rivals) - sqrt(len(rivals)) - 4)


def _worth_of_turning_up(table: SixCardGolf, seat: int) -> float:
    """Ending the hole is good when ahead and bad when behind, and grows urgent as the stock is used."""
    hurry = _MOST_HURRY * (len(table.discards) / (len(table.discards) + len(table.stock))) ** 3
    if len(table.face_down_places(seat)) > 1:
        return hurry
    lead = min([_expected(table, rival) for rival in table.round_from(seat)[1:]]) - _expected(table, seat)
    return hurry + max(lead / 2, -_AVERAGE_CARD)
