"""What matters about the layout before its gaps are filled, to someone who remembers what has gone."""

from typing import Final

from cardnight.engine.ai.features import Features, FeatureTable
from cardnight.engine.cards.cards import EVERY_CARD, SUITS, CardSet, card_set, size_of
from cardnight.games.add_to_15.rules import CELL_COUNT, AddTo15
from cardnight.games.add_to_15.solver.bit_sets import FIFTEENS, LOW_CLUBS, QUARTET_BITS, within

_LOW: Final[CardSet] = sum([LOW_CLUBS << suit for suit in SUITS])

FEATURES: Final = FeatureTable()
#: A suit's fifteens removed; its low cards showing; those to come that would make one; its largest set now.
_SUIT: Final = FEATURES.add(3, 7, 5, 5)
#: The one fifteen that a suit has lost; its low cards showing.
_REMAINDER: Final = FEATURES.add(len(FIFTEENS), 5)
#: Quartets removed; high cards showing; those to come that would make one; whether there is one now.
_HIGH_CARDS: Final = FEATURES.add(4, 11, 5, 2)
#: Cards that will be in the stock, in fours; cards about to be dealt, or freed by the sets that are left.
_PROGRESS: Final = FEATURES.add(9, 11)
#: The same cards about to come; the share of the stock that would make a set, in twelfths.
_PROSPECTS: Final = FEATURES.add(9, 8)


def unseen_cards(table: AddTo15) -> CardSet:
    return EVERY_CARD & ~card_set(table.tops()) & ~table.discards.bits


def completing(sets: list[CardSet], showing: CardSet, unseen: CardSet) -> CardSet:
    """The unseen cards that would each complete one of these sets."""
    found = 0
    for cards in sets:
        missing = cards & ~showing
        if not missing & (missing - 1):  # at most one card
            found |= missing & unseen
    return found


def features_of(showing: CardSet, unseen: CardSet, quartets: str) -> Features:
    features: Features = []
    coming, outs = CELL_COUNT - size_of(showing), 0
    in_stock = max(size_of(unseen) - coming, 0)
    for suit in SUITS:
        low, to_come = showing >> suit & LOW_CLUBS, unseen >> suit & LOW_CLUBS
        gone = LOW_CLUBS & ~low & ~to_come
        if gone == LOW_CLUBS:
            continue
        wanted = size_of(completing(FIFTEENS, low, to_come))
        largest = max([0, *[size_of(fifteen) for fifteen in within(low, FIFTEENS)]])
        removed = 2 if gone else 0
        if gone in FIFTEENS:
            removed = 1
            features.append(_REMAINDER.at(FIFTEENS.index(gone), size_of(low)))
        features.append(_SUIT.at(removed, size_of(low), wanted, max(largest - 1, 0)))
        coming += largest
        outs += 0 if largest else wanted
    fours = QUARTET_BITS[quartets]
    wanted, ready = size_of(completing(fours, showing, unseen)), len(within(showing, fours))
    removed = size_of(EVERY_CARD & ~_LOW & ~showing & ~unseen) // len(SUITS)
    features.append(_HIGH_CARDS.at(removed, size_of(showing & ~_LOW), wanted, ready))
    coming += len(SUITS) if ready else 0
    features.append(_PROGRESS.at(in_stock // 4, coming))
    features.append(_PROSPECTS.at(coming, 12 * (outs + wanted) // (size_of(unseen) + 1)))
    return features
