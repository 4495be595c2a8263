"""What matters about the piles just before a deal, to someone who remembers what has been dealt."""

from typing import Final, final

from cardnight.engine.ai.features import Features, FeatureTable
from cardnight.engine.cards.cards import ACE, DECK, EVERY_CARD, CardSet, of_rank, of_suit, size_of
from cardnight.games.four_aces.rules import PILES, FourAces
from cardnight.games.four_aces.solver.stacks import BITS, OUTRANKS, TOP, Stacks

#: By how many deals are left, the stage of the game.
_STAGES: Final[list[int]] = [0, 0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4]
_ACES: Final[CardSet] = of_rank(ACE)
#: By a card's index, the cards that outrank it.
_HIGHER: Final[list[CardSet]] = [of_suit(card.suit) & ~OUTRANKS[card.index] & ~card.bit for card in DECK]

FEATURES: Final = FeatureTable()
#: Stage; higher cards to come; how near the top one is in another pile; whether this is a bottom card.
_WAY_OUT: Final = FEATURES.add(5, 4, 4, 2)
#: Stage; higher cards not discarded; cards on top of it.
_BURIAL: Final = FEATURES.add(5, 6, 4)
#: For a card and the one under it: higher cards not discarded of each; how their suits and ranks compare.
_NEIGHBOURS: Final = FEATURES.add(4, 4, 3)
#: Stage; cards under an ace; cards on top of it.
_ACE: Final = FEATURES.add(5, 5, 4)
#: Stage; lower cards to come; higher cards to come.
_TOP_CARD: Final = FEATURES.add(5, 6, 4)
#: Deals left; a pile's height.
_HEIGHT: Final = FEATURES.add(13, 8)
#: Stage; the heights of the two lowest piles.
_LOWEST: Final = FEATURES.add(5, 4, 5)
#: Stage; aces to come.
_ACES_TO_COME: Final = FEATURES.add(5, 5)


def finder_for(table: FourAces) -> "FeatureFinder":
    seen = table.discards.bits
    for pile in table.piles:
        seen |= pile.bits
    return FeatureFinder(EVERY_CARD & ~seen, len(table.stock) // len(PILES))


@final
class FeatureFinder:
    """What is known of the stock, which is the same for all the piles that the next moves can lead to."""

    def __init__(self, unseen: CardSet, deals_left: int) -> None:
        self.unseen = unseen
        self.deals_left = deals_left
        self._stage = _STAGES[self.deals_left]

    def features(self, stacks: Stacks) -> Features:
        piles = [_indexes(stacks[0]), _indexes(stacks[1]), _indexes(stacks[2]), _indexes(stacks[3])]
        live, tops, seconds = self.unseen, 0, 0
        holds: list[CardSet] = []
        for pile in piles:
            cards = 0
            for index in pile:
                cards |= 1 << index
            holds.append(cards)
            live |= cards
            tops |= 1 << pile[0] if pile else 0
            seconds |= 1 << pile[1] if len(pile) > 1 else 0
        heights = sorted([len(pile) for pile in piles])
        features = [
            _LOWEST.at(self._stage, heights[0], heights[1]),
            _ACES_TO_COME.at(self._stage, size_of(self.unseen & _ACES)),
        ]
        for at in range(len(piles)):
            elsewhere = live & ~self.unseen & ~holds[at]
            self._add_pile(features, piles[at], live, elsewhere, tops, seconds)
        return features

    def _add_pile(
        self,
        features: Features,
        pile: list[int],
        live: CardSet,
        elsewhere: CardSet,
        tops: CardSet,
        seconds: CardSet,
    ) -> None:
        stage, last = self._stage, len(pile) - 1
        features.append(_HEIGHT.at(self.deals_left, len(pile)))
        above, over_above = 0, 0
        for depth in range(len(pile)):
            index = pile[depth]
            higher = _HIGHER[index]
            over, to_come = size_of(higher & live), size_of(higher & self.unseen)
            if higher:
                rivals = higher & elsewhere
                nearness = 3 if rivals & tops else 2 if rivals & seconds else 1 if rivals else 0
                features.append(_WAY_OUT.at(stage, to_come, nearness, int(depth == last)))
                features.append(_BURIAL.at(stage, over, depth))
            else:
                features.append(_ACE.at(stage, last - depth, depth))
            if depth:
                relation = 2 if higher >> above & 1 else OUTRANKS[index] >> above & 1
                features.append(_NEIGHBOURS.at(over_above, over, relation))
            else:
                features.append(_TOP_CARD.at(stage, size_of(OUTRANKS[index] & self.unseen), to_come))
            above, over_above = index, over


def _indexes(stack: int) -> list[int]:
    """The index of each of a pile's cards, from the top."""
    indexes: list[int] = []
    while stack:
        indexes.append((stack & TOP) - 1)
        stack >>= BITS
    return indexes
