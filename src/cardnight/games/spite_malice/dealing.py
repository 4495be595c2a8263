"""The cards that are played with, and who plays first."""

from typing import Final

from cardnight.engine.cards.cards import DECK, DECK_WITH_JOKERS, Card
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.games.spite_malice import events
from cardnight.games.spite_malice.centre import rank_of

#: Goal piles that are all of one rank would tie for ever.
_MOST_TIES: Final = 20


def decks_for(players: int) -> int:
    return players // 2 + 1


def cards_for(setup: Setup) -> tuple[Card, ...]:
    return (DECK if setup.flag("no_jokers") else DECK_WITH_JOKERS) * decks_for(setup.players)


def seat_with_highest_goal_card(table: Rules, goals: list[Zone]) -> int:
    """Those who tie shuffle their goal piles, and turn again."""
    seats = _highest(goals, table.round_from(table.seat))
    for _ in range(_MOST_TIES):
        if len(seats) == 1:
            break
        for seat in seats:
            goals[seat].turn_up_top()
            table.announce(events.TiedToStart(seat, goals[seat].top))
            table.shuffle(goals[seat])
        seats = _highest(goals, seats)
    goals[seats[0]].turn_up_top()
    table.announce(events.WonTheStart(seats[0], goals[seats[0]].top))
    return seats[0]


def _highest(goals: list[Zone], seats: list[int]) -> list[int]:
    ranks = [rank_of(goals[seat].top) for seat in seats]
    return [seat for seat, rank in zip(seats, ranks, strict=True) if rank == max(ranks)]
