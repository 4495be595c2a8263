"""Remove the set that leaves the layout that looks best, counting the cards to come."""

from typing import Final

from cardnight.engine.ai.features import WON, Features, feature_weights, worth
from cardnight.engine.cards.cards import CardSet, card_set, cards_in
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.add_to_15.bot.features import features_of, unseen_cards
from cardnight.games.add_to_15.rules import REMOVE, TURN, AddTo15
from cardnight.games.add_to_15.solver.bit_sets import sets_in

_WEIGHTS: Final = feature_weights(__name__, "either")


def choose(table: AddTo15, seat: int, moves: list[Move], random: Random) -> Move | None:
    return best_move(table, _WEIGHTS)[0]


def best_move(table: AddTo15, weights: list[float]) -> tuple[Move, Features]:
    """The best move; and if it is a removal, the features of what it leaves."""
    showing = card_set(table.tops())
    unseen = unseen_cards(table)
    sets = sets_in(showing, table.quartets)
    if not sets:
        return TURN(), []
    safe = [cards for cards in sets if is_safe(cards, showing | unseen, table.quartets)]
    best, best_features, most = 0, [0], -WON
    for cards in safe[:1] or sets:
        features = features_of(showing & ~cards, unseen, table.quartets)
        if worth(features, weights) > most:
            best, best_features, most = cards, features, worth(features, weights)
    return REMOVE.of(cards_in(best)), best_features


def is_safe(cards: CardSet, left: CardSet, quartets: str) -> bool:
    """Whether these cards can go in no other set, so that nothing is lost by removing them first."""
    return all(other == cards or not other & cards for other in sets_in(left, quartets))
