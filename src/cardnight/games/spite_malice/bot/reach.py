"""The cards that a seat could play: those in its hand, and on or just under the tops of its discard piles."""

from typing import final

from cardnight.engine.cards.cards import KING
from cardnight.games.spite_malice.bot.goal_distance import NATURALS, ranks_on_top
from cardnight.games.spite_malice.centre import rank_of
from cardnight.games.spite_malice.rules import SpiteAndMalice


@final
class Reach:
    """Sets of ranks have a bit for each, and leave out the wild cards, which are counted."""

    def __init__(self, table: SpiteAndMalice, seat: int) -> None:
        self.held = self.twice = self.tops = self.second = self.buried = 0
        self.wilds_held = self.wilds_on_top = self.wilds_buried = 0
        for card in table.hands[seat].cards:
            rank = rank_of(card)
            if rank == KING:
                self.wilds_held += 1
            else:
                self.twice |= self.held & 1 << rank
                self.held |= 1 << rank
        #: With the runs that the tops would uncover.
        self.ranks = self.held
        for pile in table.discards[seat]:
            cards = pile.cards
            depth = len(cards)
            while depth and rank_of(cards[depth - 1]) == KING:
                self.wilds_on_top += 1
                depth -= 1
            if depth == len(cards):
                on_top = ranks_on_top(cards, depth) & NATURALS
                self.twice |= self.ranks & on_top
                self.ranks |= on_top
                self.tops |= on_top & -on_top
                self.second |= ranks_on_top(cards, max(depth - 1, 0)) & NATURALS
            else:
                self.second |= ranks_on_top(cards, depth) & NATURALS
            for at in range(depth):
                rank = rank_of(cards[at])
                self.wilds_buried += 1 if rank == KING else 0
                self.buried |= 1 << rank & NATURALS
        self.wilds = self.wilds_held + self.wilds_on_top
