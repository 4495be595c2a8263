"""Dig into the reserves, and spend the waste's cards only as that calls for.

A card is chosen for what it leads to, whatever the state of the turning, and the stock is then turned
until it shows. So the choice holds from one turn to the next, and play never goes round in circles.
"""

from typing import Final, NamedTuple

from cardnight.engine.cards import HIDDEN, Card, CardSet, card_set
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.four_piles.reach import reachable, wanted
from cardnight.games.four_piles.rules import PLAY, TURN, FourPiles

#: How many plays from the waste to think through, and how many positions to keep in mind at each.
_DEPTH: Final = 7
_BREADTH: Final = 8


class _Plan(NamedTuple):
    """A line of play, by its first card and where it has got to."""

    first: Card
    talon: list[Card]
    turned: int
    in_rows: CardSet
    starters: list[Card]


def choose(table: FourPiles, seat: int, moves: list[Move], random: Random) -> Move | None:
    if len(moves) == 1 or table.cards_per_turn == 1:
        # Turning singly reaches every card, so there is nothing to gain by leaving one in the waste.
        return moves[0]
    playable = table.playable()
    for card in table.reserve_tops():
        if card.bit & playable:
            return PLAY(card)
    if HIDDEN in table.stock.cards:
        # Looking through the stock first costs nothing, so long as this pass is in step with later ones.
        return moves[0] if len(table.waste) % table.cards_per_turn else TURN()
    move = PLAY(_best_card(table))
    return move if move in moves else TURN()


def _best_card(table: FourPiles) -> Card:
    """The start of the shortest line that frees a reserve's top card, or else of the most promising."""
    tops, step = card_set(table.reserve_tops()), table.cards_per_turn
    plans = [_Plan(HIDDEN, table.talon(), len(table.waste), table.in_rows(), table.starters())]
    for _ in range(_DEPTH):
        further: dict[tuple[CardSet, int], _Plan] = {}
        for plan in plans[:_BREADTH]:
            for after in _next_plans(plan, step):
                further.setdefault((after.in_rows, after.turned), after)
        plans = sorted(further.values(), key=lambda plan: _promise(plan, tops, step), reverse=True) or plans
        if not further or _promise(plans[0], tops, step)[0]:
            break
    return plans[0].first


def _promise(plan: _Plan, tops: CardSet, step: int) -> tuple[bool, bool, int]:
    """Whether it frees a reserve, whether play can go on, and how many cards are kept to shift the stock."""
    playable = wanted(plan.in_rows, plan.starters)
    in_reach = card_set([plan.talon[at] for at in reachable(len(plan.talon), plan.turned, step)])
    return bool(playable & tops), bool(playable & in_reach), (playable & card_set(plan.talon)).bit_count()


def _next_plans(plan: _Plan, step: int) -> list[_Plan]:
    """Latest card first, as playing that disturbs the order least."""
    playable = wanted(plan.in_rows, plan.starters)
    plans: list[_Plan] = []
    for at in sorted(reachable(len(plan.talon), plan.turned, step), reverse=True):
        card = plan.talon[at]
        if card.bit & playable:
            first = card if plan.first is HIDDEN else plan.first
            starters = [*plan.starters, card] if card.rank == plan.starters[0].rank else plan.starters
            plans.append(
                _Plan(first, plan.talon[:at] + plan.talon[at + 1 :], at, plan.in_rows | card.bit, starters)
            )
    return plans
