"""Choosing by what networks say each end of a turn is worth, over every card that could be drawn."""

from math import inf
from typing import Final

from cardnight.engine.moves import Move
from cardnight.engine.network import Network, numbers_in
from cardnight.games.golf import fitted
from cardnight.games.golf.course import DISCARD, DRAW, Course
from cardnight.games.golf.memory import NO_PLACE, Memory
from cardnight.games.golf.prospects import Prospects
from cardnight.games.golf.rules import KNOCK, Golf
from cardnight.games.golf.scoring import NO_KNOCK

_PLAYING_ON: Final = Network(numbers_in(fitted.PLAYING_ON_HIDDEN), numbers_in(fitted.PLAYING_ON_OUTPUT))
_KNOCKING: Final = Network(numbers_in(fitted.KNOCKING_HIDDEN), numbers_in(fitted.KNOCKING_OUTPUT))
_LAST_TURN: Final = Network(numbers_in(fitted.LAST_TURN_HIDDEN), numbers_in(fitted.LAST_TURN_OUTPUT))
#: The networks know nothing of a hole that has gone on for longer.
_MOST_DISCARDS: Final = 28


def is_learnt(table: Course) -> bool:
    """Whether the networks have learnt from such positions."""
    scoring = table.scoring
    is_plain = scoring.has_knock and not scoring.pairs_cancel and not scoring.joker
    return is_plain and table.players == 2 and len(table.discards) <= _MOST_DISCARDS


def learnt_move(table: Course, seat: int, memory: Memory) -> Move:
    assert isinstance(table, Golf)
    prospects, scoring = Prospects(table, seat, memory), table.scoring
    network = _PLAYING_ON if table.knocker == NO_KNOCK else _LAST_TURN
    if table.drawn[seat].cards:
        _, at = _best_place(network, prospects, scoring.points(table.drawn[seat].top), False)
        return DISCARD() if at == NO_PLACE else table.swap(number=at + 1)
    drawing = 0.0
    for points, chance in enumerate(prospects.chances()):
        drawing += chance * _best_place(network, prospects, points, False)[0]
    taking, at = _best_place(network, prospects, scoring.points(table.discards.top), True)
    if table.knocker == NO_KNOCK and _KNOCKING.estimate(prospects.after_knocking()) > max(taking, drawing):
        return KNOCK()
    return table.take(number=at + 1) if taking > drawing else DRAW()


def _best_place(network: Network, prospects: Prospects, points: int, is_taken: bool) -> tuple[float, int]:
    """The most that such a card is worth, and where."""
    most, best = -inf, NO_PLACE
    for at in prospects.places_for(points, is_taken):
        worth = network.estimate(prospects.after(points, at, is_taken))
        if worth > most:
            most, best = worth, at
    return most, best
