"""Imagining the buried cards, and choosing the order of the rows by how often it would free them all.

All of it is for a table whose stock has been seen.
"""

from typing import Final, NamedTuple, final

from cardnight.engine.ai.solver import Allowance, Search, Undecided
from cardnight.engine.cards.cards import EVERY_CARD, HIDDEN, CardSet, card_set, cards_in
from cardnight.engine.cards.randomness import Random
from cardnight.games.four_piles.rules import FourPiles
from cardnight.games.four_piles.solver.playable import cards_in_rows
from cardnight.games.four_piles.solver.puzzle import FourPilesPuzzle, Reserves, dug, row_orders

_GUESSES: Final = 60
_STATES_FOR_A_TRIAL: Final = 400
_MOST_REMEMBERED: Final = 500


class Prospect(NamedTuple):
    #: An order of the rows, as an index into `row_orders`.
    order: int
    #: The guesses that this order would win, if the talon's cards could be had at any time.
    wins: list[Reserves]


@final
class Trial:
    """Imagined reserves, in one of the solver's easier games: the higher the `ease`, the quicker."""

    def __init__(self, table: FourPiles, reserves: Reserves, ease: int) -> None:
        self._in_rows = cards_in_rows(table)
        self._harder = FourPilesPuzzle(table, reserves, ease - 1)
        assert self._harder.easier is not None
        self._search = Search(self._harder.easier, Allowance(_STATES_FOR_A_TRIAL))

    def is_won(self, order: int, played: CardSet, turned: int) -> bool:
        try:
            return self._search.can_win(self._harder.eased((order, self._in_rows | played, turned, 0)))
        except Undecided:
            return False


_prospects_by_position: Final[dict[object, list[Prospect]]] = {}


def known_of_reserves(table: FourPiles) -> object:
    return tuple([tuple(reserve.cards) for reserve in table.reserves]), tuple(table.starters())


def kindest_reserves(table: FourPiles) -> Reserves:
    """Better than any real ones: all the buried cards lie side by side under each top card."""
    buried = _buried(table)
    return [
        [card.bit for card in reversed(reserve.cards) if card is not HIDDEN]
        + ([buried] if reserve.holds(HIDDEN) else [])
        for reserve in table.reserves
    ]


def prospects(table: FourPiles) -> list[Prospect]:
    """The orders, best first. One is better for sharing its next row with others that win other guesses."""
    key = (known_of_reserves(table), _buried(table))
    found = _prospects_by_position.get(key)
    if found is None:
        if len(_prospects_by_position) > _MOST_REMEMBERED:
            _prospects_by_position.clear()
        found = _prospects_by_position[key] = _ranked(table)
    return found


def _ranked(table: FourPiles) -> list[Prospect]:
    orders, in_rows, free = row_orders(table), cards_in_rows(table), card_set(table.talon())
    guesses, kindest = _guesses(table), kindest_reserves(table)
    won: list[list[int]] = []
    for order in orders:
        tried = guesses if dug(in_rows, order, kindest, free) == EVERY_CARD else []
        won.append([at for at, guess in enumerate(tried) if dug(in_rows, order, guess, free) == EVERY_CARD])
    rows = len(table.starters()) + 1
    scores: list[int] = []
    for at, order in enumerate(orders):
        alike = [won[other] for other in range(len(orders)) if orders[other][:rows] == order[:rows]]
        scores.append(len(won[at]) + len({guess for wins in alike for guess in wins}))
    ranking = sorted(range(len(orders)), key=scores.__getitem__, reverse=True)
    return [Prospect(at, [guesses[guess] for guess in won[at]]) for at in ranking]


def _guesses(table: FourPiles) -> list[Reserves]:
    """Always the same ones for the same position."""
    buried, random = _buried(table), Random(1, 2, 3, 4)
    bits = [card.bit for card in cards_in(buried)]
    guesses: list[Reserves] = []
    for _ in range(min(len(bits) ** 3, _GUESSES) or 1):
        random.shuffle(bits)
        rest = bits.copy()
        guesses.append(
            [
                [rest.pop() if card is HIDDEN else card.bit for card in reversed(reserve.cards)]
                for reserve in table.reserves
            ]
        )
    return guesses


def _buried(table: FourPiles) -> CardSet:
    seen = cards_in_rows(table) | table.stock.bits
    for pile in table.piles:
        seen |= pile.bits
    return EVERY_CARD & ~seen
