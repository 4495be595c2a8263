"""Why this cell, or this set."""

from cardnight.engine.cards.cards import SUITS, Card
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.face_cards.grid import HOMES, NOBODY, TARGET, is_face, owner_of, tens_among
from cardnight.games.face_cards.rules import PLACE, REMOVE, WHERE, FaceCards


def reason(view: SeatView[FaceCards], move: Move | None) -> Phrase:
    table = view.position
    assert move is not None
    if move.form is REMOVE:
        return _for_removing(table, move)
    if move.form is not PLACE:
        tens = table.tens()
        if not tens:
            return Phrase("Nothing else can be removed.")
        return Phrase(
            "{cards} could go too, but it looks better to wait until the grid fills again.",
            cards=min(tens, key=len),
        )
    card = table.turned.top
    if is_face(card):
        return Phrase(
            "{rank:a_rank} goes {where}, and any free cell there is as good.",
            rank=card.rank,
            where=WHERE[card.rank],
        )
    if len(view.legal_moves) == 1:
        return Phrase("It is the only free cell.")
    return sentences(_way_out(table, card), _room_left(table, owner_of(move.number)))


def _way_out(table: FaceCards, card: Card) -> Phrase:
    if card.rank == TARGET:
        return Phrase("A ten can go by itself as soon as the grid is full.")
    grid = table.tops()
    tens = [ten for ten in tens_among([*grid, card], table.most_in_a_set) if card in ten]
    if tens:
        others = [other for other in min(tens, key=len) if other is not card]
        return Phrase("It makes ten with {cards}.", cards=others)
    partner = TARGET - card.rank
    to_come = len(SUITS) - [other.rank for other in (*grid, card, *table.discards.cards)].count(partner)
    partners = _some(to_come, partner) if to_come else Phrase("no {rank:ranks}", rank=partner)
    return Phrase("Nothing in the grid makes ten with it, with {partners} still to come.", partners=partners)


def _room_left(table: FaceCards, owner: int) -> Phrase:
    if owner == NOBODY:
        return Phrase("In the middle it can never block a face card.")
    free = len(table.free_among(HOMES[owner])) - 1
    if free:
        return Phrase("Here it leaves {n:# cell|# cells} free for the {rank:ranks}.", n=free, rank=owner)
    faces = _some(len(HOMES[owner]) - [card.rank for card in table.tops()].count(owner), owner)
    words = template(
        "It takes the {rank:ranks}' last free cell, with {faces} in the {n:# card|# cards} to come."
    )
    return Phrase(words, rank=owner, faces=faces, n=len(table.stock))


def _for_removing(table: FaceCards, move: Move) -> Phrase:
    cells = [table.piles.index(table.pile_under(card)) + 1 for card in move.cards]
    owners = sorted({owner_of(cell) for cell in cells} - {NOBODY})
    blocked = [owner for owner in owners if not table.free_among(HOMES[owner])]
    if blocked:
        words = template(
            "That frees {n:# cell|# cells}, and makes room for the {r:ranks and}, which have none."
        )
    elif owners:
        words = template("That frees {n:# cell|# cells}, and makes more room for the {r:ranks and}.")
    else:
        words = template("That frees {n:# cell|# cells} in the middle, where number cards block nothing.")
    return Phrase(words, n=len(move.cards), r=blocked or owners)


def _some(count: int, rank: int) -> Phrase:
    return Phrase("{n:# {rank:rank}|# {rank:ranks}}", n=count, rank=rank)
