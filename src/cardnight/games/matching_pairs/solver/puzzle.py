"""Matching Pairs for the solver.

Whichever pairs are covered, a rank shows an odd number of times just when it has been dealt an odd
number of times. So the game is lost exactly where there are as many such ranks as piles.
"""

from cardnight.engine.ai.solver import Foregone
from cardnight.engine.cards.cards import DECK, RANKS, SUITS


class MatchingPairsPuzzle(Foregone):
    def exact_odds(self) -> float:
        piles = len(self.table.piles)
        # The chance of still being in the game, by how many ranks have had 0, 1, 2, 3 and 4 cards dealt.
        alive: dict[tuple[int, ...], float] = {(len(RANKS), *[0] * len(SUITS)): 1.0}
        for dealt in range(len(DECK)):
            further: dict[tuple[int, ...], float] = {}
            for ranks, chance in alive.items():
                if ranks[1] + ranks[3] == piles:
                    continue
                for seen in range(len(SUITS)):
                    if ranks[seen]:
                        after = (*ranks[:seen], ranks[seen] - 1, ranks[seen + 1] + 1, *ranks[seen + 2 :])
                        share = ranks[seen] * (len(SUITS) - seen) / (len(DECK) - dealt)
                        further[after] = further.get(after, 0.0) + chance * share
            alive = further
        return sum(alive.values())
