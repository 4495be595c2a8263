"""What the next seat is likely to hold, by its habits and the piles that it left. No hand is ruled out."""

from typing import Final, final

from cardnight.engine.ai.opponent_model import OpponentModel
from cardnight.engine.ai.weights import weights_beside
from cardnight.engine.cards.cards import KING, Card
from cardnight.engine.cards.pack import Copies, pack_of
from cardnight.games.spite_malice.bot.goal_distance import (
    NATURALS,
    chance_of_goal,
    nearest_below,
    ranks_between,
    ranks_on_top,
)
from cardnight.games.spite_malice.bot.habits import Ways
from cardnight.games.spite_malice.bot.steps import ONE_HIGHER, UNSTARTED, WILDS_MASK, fit_at, standing_of
from cardnight.games.spite_malice.centre import rank_of
from cardnight.games.spite_malice.events import DiscardedOnPile, PlayedToCentre
from cardnight.games.spite_malice.rules import SpiteAndMalice

#: A card that would have let it play its goal card; and a wild card. Other kinds add up their traits.
_KEY: Final = 0
_WILD: Final = 1
_PLAIN: Final = 2
_SCARCE: Final = 1
_NEEDED: Final = 2
_FITTED: Final = 4
_THROWN: Final = 8
KINDS: Final = _PLAIN + 2 * _THROWN
#: By a seat's way with plain cards, its way with wild ones, and the kind.
_LIKELIHOODS: Final[list[list[list[int]]]] = weights_beside(__name__, "likelihoods")


@final
class LastTurn:
    """How a seat's latest turn ended, as everyone saw it."""

    def __init__(self, table: SpiteAndMalice, seat: int) -> None:
        self.seat, self.fit, self.goal = seat, fit_at(table), rank_of(table.goals[seat].top)
        #: The rank that it discarded, or 0 if there is no such turn to go by.
        self.thrown = 0
        self.pack = pack_of(table.deck)
        centre = [standing_of(table, at + 1) for at in range(len(table.centre))]
        for event in reversed(table.events()):
            if isinstance(event, DiscardedOnPile) and event.seat == seat:
                self.thrown = rank_of(event.card)
                break
            if isinstance(event, PlayedToCentre):
                wilds = centre[event.pile - 1] & WILDS_MASK
                if event.card.bit & self.fit.rationed:
                    wilds = max(wilds - 1, 0)
                centre[event.pile - 1] = (event.rank - 1) * ONE_HIGHER + wilds
        self.has_room = UNSTARTED in centre
        self.piles = [UNSTARTED, *[standing for standing in centre if standing]]
        self.needed = ranks_between(nearest_below(self.goal, self.piles), self.goal)
        self.fitted = self.tops = self.wilds = 0
        for standing in centre:
            self.fitted |= 2 << standing // ONE_HIGHER
        for pile in table.discards[seat]:
            on_top = ranks_on_top(pile.cards, len(pile.cards))
            self.tops |= on_top & NATURALS
            self.wilds += on_top >> KING


@final
class SpiteOpponent(OpponentModel):
    """`possible` is the cards that its hand could hold, as far as the viewer knows."""

    def __init__(self, table: SpiteAndMalice, turn: LastTurn, possible: Copies, ways: Ways) -> None:
        super().__init__(table.hands[turn.seat], _LIKELIHOODS[ways.plain][ways.wild])
        self._turn, self._possible = turn, possible
        self._ranks = [rank_of(card) for card in self.hand.cards]

    def could_hold(self, card: Card) -> bool:
        return self._turn.pack.copies_of(card) & self._possible != 0

    def kinds(self, held: Card, other: Card) -> tuple[int, int]:
        rest = self._ranks.copy()
        rest.remove(rank_of(held))
        ranks, wilds = self._turn.tops, self._turn.wilds
        for rank in rest:
            ranks |= 1 << rank & NATURALS
            wilds += 1 if rank == KING else 0
        return self._kind(rank_of(held), ranks, wilds), self._kind(rank_of(other), ranks, wilds)

    def note_trade(self, held: Card, other: Card) -> None:
        self._ranks[self._ranks.index(rank_of(held))] = rank_of(other)

    def _kind(self, rank: int, ranks: int, wilds: int) -> int:
        """Of a card, beside these others."""
        turn = self._turn
        if rank == KING:
            return _KEY if self._completes(ranks, wilds, ranks, wilds + 1) else _WILD
        if not ranks >> rank & 1 and self._completes(ranks, wilds, ranks | 1 << rank, wilds):
            return _KEY
        kind = _PLAIN + _SCARCE * (turn.fit.scarce_ranks >> rank & 1) + _NEEDED * (turn.needed >> rank & 1)
        return kind + _FITTED * (turn.fitted >> rank & 1) + (_THROWN if rank == turn.thrown else 0)

    def _completes(self, ranks: int, wilds: int, more_ranks: int, more_wilds: int) -> bool:
        return self._reaches_goal(more_ranks, more_wilds) and not self._reaches_goal(ranks, wilds)

    def _reaches_goal(self, ranks: int, wilds: int) -> bool:
        turn = self._turn
        return chance_of_goal(turn.goal, turn.piles, turn.has_room, ranks, wilds, turn.fit) == 1
