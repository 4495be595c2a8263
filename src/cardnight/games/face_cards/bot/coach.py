"""Why this cell, or this set."""

from cardnight.engine.cards.cards import RANK_NAMES, RANK_PLURALS, SUITS, Card, of_rank, rank_word
from cardnight.engine.errors import listing
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted, show_all
from cardnight.games.face_cards.grid import (
    CELLS,
    HOMES,
    NOBODY,
    OWNERS,
    TARGET,
    is_face,
    owner_of,
    tens_among,
)
from cardnight.games.face_cards.rules import PLACE, REMOVE, WHERE, FaceCards


def reason(view: SeatView[FaceCards], move: Move | None) -> str:
    table = view.position
    assert isinstance(table, FaceCards)
    assert move is not None
    if move.form is REMOVE:
        return _for_removing(table, move)
    if move.form is not PLACE:
        tens = table.tens()
        if not tens:
            return "Nothing else can be removed."
        smallest = min(tens, key=len)
        return f"{show_all(smallest)} could go too, but it looks better to wait until the grid fills again."
    card = table.turned.top
    if is_face(card):
        return f"A {RANK_NAMES[card.rank]} goes {WHERE[card.rank]}, and any free cell there is as good."
    if len(view.legal_moves) == 1:
        return "It is the only free cell."
    return f"{_way_out(table, card)} {_room_left(table, owner_of(move.number))}"


def _way_out(table: FaceCards, card: Card) -> str:
    if card.rank == TARGET:
        return "A ten can go by itself as soon as the grid is full."
    grid = table.tops()
    tens = [ten for ten in tens_among([*grid, card], table.most_in_a_set) if card in ten]
    if tens:
        return f"It makes ten with {show_all([other for other in min(tens, key=len) if other is not card])}."
    partner = TARGET - card.rank
    seen = [other for other in (*grid, card, *table.discards.cards) if other.bit & of_rank(partner)]
    to_come = len(SUITS) - len(seen)
    ranks = rank_word(partner, to_come)
    return f"Nothing in the grid makes ten with it, with {to_come or 'no'} {ranks} still to come."


def _room_left(table: FaceCards, owner: int) -> str:
    if owner == NOBODY:
        return "In the middle it can never block a face card."
    free = len(table.free_among(HOMES[owner])) - 1
    if free:
        return f"Here it leaves {counted(free, 'cell')} free for the {RANK_PLURALS[owner]}."
    to_come = len(HOMES[owner]) - len([card for card in table.tops() if card.rank == owner])
    faces = counted(to_come, RANK_NAMES[owner])
    cards = counted(len(table.stock), "card")
    return f"It takes the {RANK_PLURALS[owner]}' last free cell, with {faces} in the {cards} to come."


def _for_removing(table: FaceCards, move: Move) -> str:
    cells = [cell for cell in CELLS if any(card in move.cards for card in table.cell(cell).cards)]
    owners = sorted({OWNERS[cell] for cell in cells if cell in OWNERS})
    blocked = [owner for owner in owners if not table.free_among(HOMES[owner])]
    freed = f"That frees {counted(len(cells), 'cell')}"
    if blocked:
        return f"{freed}, and makes room for {_named(blocked)}, which have none."
    if owners:
        return f"{freed}, and makes more room for {_named(owners)}."
    return f"{freed} in the middle, where number cards block nothing."


def _named(owners: list[int]) -> str:
    return f"the {listing([RANK_PLURALS[owner] for owner in owners], 'and')}"
