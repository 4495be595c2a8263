"""Which card to discard, and where: a pile that falls by one rank at a time can be played off in one go."""

from typing import final

from cardnight.engine.cards.cards import KING, Card
from cardnight.engine.notation.moves import Move
from cardnight.games.spite_malice.bot.goal_distance import ranks_between
from cardnight.games.spite_malice.bot.steps import fit_at
from cardnight.games.spite_malice.bot.weights import Weights
from cardnight.games.spite_malice.centre import FULL_PILE, rank_of
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import DISCARD


@final
class Discards:
    """Each different discard in `moves`, with its worth in `worths`."""

    def __init__(self, table: SpiteAndMalice, seat: int, weights: Weights) -> None:
        self._weights = weights
        self._scarce = fit_at(table).scarce_ranks
        self._heights = 1
        for pile in table.centre:
            self._heights |= 1 << len(pile.cards)
        goal = rank_of(table.goals[seat].top)
        self._needed = 0 if goal == KING else ranks_between(goal - self._gap(goal), goal)
        self._held = self._twins = 0
        for card in table.hands[seat].cards:
            self._twins |= self._held & 1 << rank_of(card)
            self._held |= 1 << rank_of(card)
        self._in_reach, self._spare = self._held, 0
        for pile in table.discards[seat]:
            if pile.cards:
                self._spare |= self._in_reach & 1 << rank_of(pile.top)
                self._in_reach |= 1 << rank_of(pile.top)
        self.moves: list[Move] = []
        self.worths: list[float] = []
        self._weigh(table, seat)

    def best(self) -> Move:
        best = 0
        for at, worth in enumerate(self.worths):
            if worth > self.worths[best]:
                best = at
        return self.moves[best]

    def worth_of(self, table: SpiteAndMalice, seat: int, move: Move) -> float:
        """For any legal discard, and not just those in `moves`."""
        pile, rank = table.own_pile(seat, move.number).cards, rank_of(move.card)
        top, burying = (rank_of(pile[-1]), self._of_burying(pile)) if pile else (0, 0.0)
        return self._of_parting(rank) + self._of_covering(top, rank, burying)

    def _weigh(self, table: SpiteAndMalice, seat: int) -> None:
        cards: list[Card] = []
        partings: list[float] = []
        for card in table.hands[seat].cards:
            if not cards or rank_of(card) != rank_of(cards[-1]):
                cards.append(card)
                partings.append(self._of_parting(rank_of(card)))
        has_tried_empty = False
        for at, pile in enumerate(table.discards[seat]):
            if not pile.cards and has_tried_empty:
                continue
            has_tried_empty = has_tried_empty or not pile.cards
            top = rank_of(pile.top) if pile.cards else 0
            burying = self._of_burying(pile.cards) if top else 0.0
            for which, card in enumerate(cards):
                self.moves.append(DISCARD(card, at + 1))
                self.worths.append(partings[which] + self._of_covering(top, rank_of(card), burying))

    def _gap(self, rank: int) -> int:
        """How many plays it takes to get this rank onto the nearest pile."""
        gap = 1
        while not self._heights >> rank - gap & 1:
            gap += 1
        return gap

    def _of_parting(self, rank: int) -> float:
        weights = self._weights
        if rank == KING:
            return weights.part_with_wild
        worth = weights.part_with_near / self._gap(rank) + weights.part_with_high * rank / FULL_PILE
        if self._twins >> rank & 1:
            worth += weights.part_with_twin
        elif self._needed >> rank & 1:
            worth += weights.part_with_needed
        return worth + (weights.part_with_scarce if self._scarce >> rank & 1 else 0.0)

    def _of_burying(self, pile: list[Card]) -> float:
        weights, top = self._weights, rank_of(pile[-1])
        worth = weights.cover_wild if top == KING else weights.cover_near / self._gap(top)
        # A second wild card is as much use as the first.
        if self._spare >> top & 1 and top != KING:
            worth += weights.cover_spare
        elif self._needed >> top & 1:
            worth += weights.cover_needed
        for card in pile:
            worth += weights.bury_scarce if self._scarce >> card.rank & 1 else weights.bury_card / 4
        return worth

    def _of_covering(self, top: int, rank: int, burying: float) -> float:
        weights = self._weights
        if not top:
            return weights.start_pile + weights.start_pile_high * rank / FULL_PILE
        if rank == top:
            return weights.stack_wilds if rank == KING else weights.cover_same
        if rank == top - 1 and top != KING:
            return weights.cover_next_up + burying / 4
        if rank < top:
            return burying + weights.rank_skipped_down * (top - rank) / 4
        return burying + weights.cover_lower + weights.rank_skipped_up * (rank - top) / 4
