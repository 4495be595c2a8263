"""The moves that someone means by the cards that they have chosen, which may make several melds."""

from cardnight.engine.cards.cards import Card, count_by_rank, without
from cardnight.engine.notation.moves import Move
from cardnight.engine.words.phrases import Words
from cardnight.games.canasta.melds import CANASTA, MELD_RANKS, SMALLEST_MELD, count_wilds, is_wild
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.verbs import MELD, PICKUP


def moves_of(table: Canasta, cards: list[Card]) -> list[Move]:
    """A meld for each rank. Before the draw, they follow a pickup with two of the cards."""
    if table.has_drawn:
        return _melds(table, cards, [])
    top = table.pile.top
    fellows = [card for card in cards if card.rank == top.rank and not is_wild(card)]
    if len(cards) <= 2 or not fellows:
        return [PICKUP.of(cards)]
    pair = [*fellows, *[card for card in cards if is_wild(card)]][:2]
    return [PICKUP.of(pair), *_melds(table, without(cards, pair), [top, *pair])]


def first_refusal(table: Canasta, seat: int, moves: list[Move]) -> Words | None:
    """Why these moves cannot be made one after another."""
    refusal = table.why_not(seat, moves[0])
    if refusal is not None or len(moves) == 1:
        return refusal
    trial = table.unwatched()
    for at in range(1, len(moves)):
        trial.apply(seat, moves[at - 1])
        if refusal := trial.why_not(seat, moves[at]):
            return refusal
    return None


def _melds(table: Canasta, cards: list[Card], picked_up_with: list[Card]) -> list[Move]:
    """Each wild card goes to a pair that needs it, or else to the longest unfinished meld with room."""
    held = count_by_rank([*cards, *picked_up_with])
    # From aces down, since black threes may have to be melded last.
    ranks = [rank for rank in reversed(MELD_RANKS) if held[rank]]
    adding = {rank: [card for card in cards if card.rank == rank] for rank in ranks}
    laid = {rank: table.meld(table.seat, rank).cards.copy() for rank in ranks}
    if picked_up_with and picked_up_with[0].rank in laid:
        laid[picked_up_with[0].rank] += picked_up_with
    for wild in [card for card in cards if is_wild(card)] if ranks else []:
        wants = [_want_of_wild(table, rank, laid[rank] + adding[rank]) for rank in ranks]
        adding[ranks[wants.index(max(wants))]].append(wild)
    return [MELD.of(adding[rank], (rank,)) for rank in ranks if adding[rank]]


def _want_of_wild(table: Canasta, rank: int, meld: list[Card]) -> tuple[bool, bool, bool, bool, int]:
    has_room = rank != table.stop_rank and table.shape.wild_room(len(meld), count_wilds(meld)) > 0
    spoils_nothing = len(meld) < CANASTA or count_wilds(meld) > 0
    return has_room, len(meld) < SMALLEST_MELD, len(meld) < CANASTA, spoils_nothing, len(meld)
