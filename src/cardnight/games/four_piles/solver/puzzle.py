"""Four Piles for the solver.

The first step settles the order of the rows. After that a card in the rows never stands in another's way, so
each reserve's top card is played as soon as it can be, and a step is one card from the waste.

A deal is lost by cards that block one another in the reserves, or near the start of the talon, where few
plays can change which cards turn up. So the easier game keeps only the talon's first cards, and lets the
rest be played at any time.
"""

from itertools import permutations
from typing import Any, Final, TypeAlias

from cardnight.engine.ai.solver import Line, Puzzle
from cardnight.engine.cards.cards import EVERY_CARD, SUITS, Card, CardSet, card_of
from cardnight.games.four_piles.rules import PLAY, TURN, FourPiles, reachable
from cardnight.games.four_piles.solver.playable import cards_in_rows, seeping

#: Each reserve's cards from the top down, each as a set of one. In an imagined reserve the last set may
#: have several cards, which can be played in any order.
Reserves: TypeAlias = list[list[CardSet]]

_UNSETTLED: Final = -1
#: How many of the talon's cards are kept by each easier game in turn.
_KEPT: Final[tuple[int, ...]] = (22, 14, 7, 0)


def row_orders(table: FourPiles) -> list[list[Card]]:
    """The orders in which the rows could still end up, each as their first cards from the top down."""
    started, base = table.starters(), [card_of(table.base_rank(), suit) for suit in SUITS]
    return [[*started, *rest] for rest in permutations([card for card in base if card not in started])]


def dug(in_rows: CardSet, starters: list[Card], reserves: Reserves, free: CardSet) -> CardSet:
    """The rows once they have all that the reserves and the `free` cards can give."""
    while True:
        before, playable = in_rows, seeping(in_rows, starters)
        in_rows |= playable & free
        for reserve in reserves:
            for cards in reserve:
                if cards & playable:
                    in_rows |= cards & playable
                elif not cards & in_rows:
                    break
        if in_rows == before:
            return in_rows


class FourPilesPuzzle(Puzzle):
    """A state is the order of the rows, the cards in them, the size of the waste, and the free cards."""

    def __init__(self, table: FourPiles, reserves: Reserves | None = None, ease: int = 0) -> None:
        """`reserves` stand in for the table's, for a player who can only imagine them."""
        super().__init__(table)
        self._orders = row_orders(table)
        self._reserves = reserves or [
            [card.bit for card in reversed(reserve.cards)] for reserve in table.reserves
        ]
        self._talon = [card.bit for card in table.talon()]
        self._step = table.cards_per_turn
        self._ease = ease
        if ease < len(_KEPT):
            self.easier = FourPilesPuzzle(table, self._reserves, ease + 1)
        self.start = (_UNSETTLED, cards_in_rows(table), len(table.waste), 0)

    def steps(self, state: Any) -> list[Any]:
        order: int = state[0]
        in_rows: CardSet = state[1]
        turned: int = state[2]
        free: CardSet = state[3]
        if order == _UNSETTLED:
            return [self._state(at, in_rows, turned, free) for at in range(len(self._orders))]
        starters = self._orders[order]
        talon = self._left_in_talon(in_rows | free)
        places = sorted(reachable(len(talon), turned, self._step), reverse=True)
        playable = seeping(in_rows, starters)
        return [self._state(order, in_rows | talon[at], at, free) for at in places if talon[at] & playable]

    def eased(self, state: Any) -> Any:
        order, in_rows, turned, free = state
        kept = _KEPT[self._ease]
        free += sum(self._left_in_talon(in_rows | free)[kept:])
        return self._state(order, in_rows, turned if turned < kept else 0, free)

    def is_won(self, state: Any) -> bool:
        return bool(state[1] == EVERY_CARD)

    def follow(self, path: list[Any], line: Line) -> None:
        table: FourPiles = line.table
        for at in range(1, len(path)):
            starters, in_rows = self._orders[path[at][0]], path[at][1]
            for card in table.talon():
                if card.bit & in_rows:
                    _turn_to(card, line)
                    line.play(PLAY(card))
            while cards_in_rows(table) != in_rows:
                playable = seeping(cards_in_rows(table), starters)
                line.play(PLAY(next(card for card in table.reserve_tops() if card.bit & playable)))

    def _state(self, order: int, in_rows: CardSet, turned: int, free: CardSet) -> Any:
        """A waste of a whole number of turns counts as empty, since the same cards can be reached."""
        if order != _UNSETTLED:
            in_rows = dug(in_rows, self._orders[order], self._reserves, free)
        return order, in_rows, turned if turned % self._step else 0, free & ~in_rows

    def _left_in_talon(self, gone: CardSet) -> list[CardSet]:
        return [bit for bit in self._talon if not bit & gone]


def _turn_to(card: Card, line: Line) -> None:
    while card not in line.table.waste.cards[-1:]:
        line.play(TURN())
