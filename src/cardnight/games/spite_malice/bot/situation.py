"""What a seat makes of each play, and of each place to stop, by rules of thumb."""

from typing import Final, final

from cardnight.engine.cards.cards import ACE, KING, Card
from cardnight.games.spite_malice.bot.goal_distance import (
    NATURALS,
    chance_of_goal,
    count_ranks,
    nearest_below,
    ranks_on_top,
)
from cardnight.games.spite_malice.bot.steps import HEIGHT_SHIFT, fit_at
from cardnight.games.spite_malice.bot.weights import Weights
from cardnight.games.spite_malice.centre import FULL_PILE, WILD, rank_of
from cardnight.games.spite_malice.rules import SpiteAndMalice

#: With fewer cards than this to draw, the game is in danger of stalling.
_SHORT_STOCK: Final = 12
_SEVEN: Final = 7
_NEXT_THREE: Final = 0b1110
#: Rivals who play later than this will find other piles.
_RIVALS_WATCHED: Final = 2


@final
class Situation:
    def __init__(self, table: SpiteAndMalice, seat: int, weights: Weights) -> None:
        self._weights = weights
        self._fit = fit_at(table)
        self._goal = rank_of(table.goals[seat].top)
        self._shortage = max(1.0 - table.left_to_draw() / _SHORT_STOCK, 0.0)
        self._can_draw = table.left_to_draw() > 0
        # With no card to discard, only a play keeps a turn from being a pass.
        self._plays_for_time = not self._can_draw and not table.hands[seat].cards
        self._rival_goals: list[int] = []
        self._rival_ranks: list[int] = []
        self._rival_wilds: list[int] = []
        for step in range(1, min(table.players, _RIVALS_WATCHED + 1)):
            self._note_rival(table, (seat + step) % table.players)

    def _note_rival(self, table: SpiteAndMalice, rival: int) -> None:
        ranks = wilds = 0
        for pile in table.discards[rival]:
            on_top = ranks_on_top(pile.cards, len(pile.cards))
            ranks |= on_top
            wilds += on_top >> KING
        self._rival_goals.append(rank_of(table.goals[rival].top))
        self._rival_ranks.append(ranks)
        self._rival_wilds.append(wilds)

    def of_digging(self, pile: list[Card], depth: int) -> float:
        """The worth of playing the card at this depth of a discard pile, in place of one from the hand."""
        weights = self._weights
        worth = weights.pile_card - weights.hand_card
        for at in range(depth - 1):
            if self._fit.scarce_ranks >> pile[at].rank & 1:
                return worth + weights.dig_for_scarce
        return worth + (weights.emptied_pile if depth == 1 else 0.0)

    def of_play(self, card: Card, height: int) -> float:
        """The worth of playing a card from the hand that brings a pile to this height."""
        weights = self._weights
        worth = weights.hand_card
        if self._plays_for_time:
            worth += weights.tempo
        if card.bit & WILD:
            worth += weights.wild_card
        if height == FULL_PILE:
            return worth + weights.finished_pile + self._shortage * weights.finished_when_short
        if not self._fit.scarce_ranks >> height & 1:
            return worth
        return worth + (weights.ace if height == ACE else weights.seven if height == _SEVEN else weights.two)

    def of_stopping(
        self, piles: list[int], has_room: bool, ranks: int, wilds: int, has_emptied_hand: bool
    ) -> float:
        """The worth of stopping with the centre at these standings, and these ranks and wilds in reach."""
        weights = self._weights
        worth = weights.own_chance * chance_of_goal(self._goal, piles, has_room, ranks, wilds, self._fit)
        worth += weights.rank_in_reach * count_ranks(ranks)
        worth += weights.scarce_in_reach * count_ranks(ranks & self._fit.scarce_ranks)
        if wilds:
            worth += weights.first_wild + (weights.second_wild if wilds > 1 else 0.0)
        wanted = covered = nearest = 0
        for standing in piles:
            height = standing >> HEIGHT_SHIFT
            if height < FULL_PILE:
                wanted |= 2 << height
                covered |= _NEXT_THREE << height
                if height >= _SEVEN and height >= self._goal:
                    worth += weights.nearly_finished * (height - _SEVEN + 1) / 4
            if 0 < height < self._goal:
                worth += weights.pile_below_goal
                nearest = max(nearest, height)
        worth += weights.heights_covered * count_ranks(covered & NATURALS)
        worth += weights.card_to_goal * (self._goal - nearest) / 4
        if has_emptied_hand and self._can_draw:
            # The turn goes on with new cards, so the piles may not stay as they are.
            return worth + weights.whole_hand + self.of_gifts(piles, has_room) / 2
        worth += self._shortage * weights.rival_can_play * count_ranks(wanted & self._rival_ranks[0])
        return worth + self.of_gifts(piles, has_room)

    def of_gifts(self, piles: list[int], has_room: bool) -> float:
        """The worth of leaving these standings to the rivals. The next to play counts the most."""
        weights, worth = self._weights, 0.0
        for at, goal in enumerate(self._rival_goals):
            nearest, ranks = nearest_below(goal, piles), self._rival_ranks[at]
            chance = chance_of_goal(goal, piles, has_room, ranks, self._rival_wilds[at], self._fit)
            worth += (weights.rival_chance * chance + weights.rival_nearness * nearest / FULL_PILE) / (at + 1)
        return worth
