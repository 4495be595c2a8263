"""Keep a cell free on each edge, put there the cards that will soon go, and remove in pairs."""

from typing import Final

from cardnight.engine.cards import Card
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.face_cards.grid import HOMES, OWNERS, TARGET, is_face
from cardnight.games.face_cards.rules import RESUME, FaceCards

#: An edge is worth its number of free cells. A card that has its partner goes to the middle only to
#: spare an edge's last cell; any other card goes there first.
_MIDDLE_IF_PARTNERED: Final = 1.5
_MIDDLE_OTHERWISE: Final = 5.0
#: A set of three or more strands its cards' partners, so it pays only where it opens a blocked edge.
_COST_PER_CARD_OVER_A_PAIR: Final = 3.1
_GAIN_ON_A_BLOCKED_EDGE: Final = 0.3


def choose(table: FaceCards, seat: int, moves: list[Move], random: Random) -> Move | None:
    if table.turned.cards:
        middle = _MIDDLE_IF_PARTNERED if _is_partnered(table.turned.top, table.tops()) else _MIDDLE_OTHERWISE
        return random.best(moves, [_room(table, move.number) or middle for move in moves])
    blocked = [
        card
        for cells in HOMES.values()
        if not table.free_among(cells)
        for number in cells
        for card in table.cell(number).cards
    ]
    return random.best(moves, [_gain(move, blocked) for move in moves])


def _is_partnered(card: Card, grid: list[Card]) -> bool:
    """Whether the card could go at the next removal, alone or with one that has no other partner."""
    ranks = [other.rank for other in grid]
    if 2 * card.rank == TARGET:
        return ranks.count(card.rank) % 2 == 1
    return card.rank == TARGET or ranks.count(TARGET - card.rank) > ranks.count(card.rank)


def _room(table: FaceCards, number: int) -> float:
    """The free cells of this cell's edge, a little more for each face card already there. 0 in the middle."""
    cells = HOMES[OWNERS[number]] if number in OWNERS else ()
    faces = sum([is_face(card) for cell in cells for card in table.cell(cell).cards])
    return len(table.free_among(cells)) + faces / 10


def _gain(move: Move, blocked: list[Card]) -> float:
    if move.form is RESUME:
        return 0.0
    freed = len(move.cards) + _GAIN_ON_A_BLOCKED_EDGE * sum([card in blocked for card in move.cards])
    return freed - _COST_PER_CARD_OVER_A_PAIR * max(len(move.cards) - 2, 0)
