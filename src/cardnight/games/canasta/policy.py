"""Take the pile when possible, spend wild cards on canastas, and discard what the next seat cannot use."""

from cardnight.engine.cards import Card, of_rank
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.engine.results import total
from cardnight.games.canasta.melds import (
    CANASTA,
    CARDS_TO_KEEP,
    MELD_RANKS,
    SMALLEST_MELD,
    WILD,
    count_wilds,
    is_wild,
    wild_room,
)
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.verbs import DISCARD, MELD, PICKUP


def choose(table: Canasta, seat: int, moves: list[Move], random: Random) -> Move | None:
    if not table.has_drawn:
        return random.best(moves, [_start_worth(table, move) for move in moves])
    melds = [move for move in moves if move.form is MELD]
    discards = [move for move in moves if move.form is DISCARD]
    goes_out = _can_go_out(table, seat) and not _going_out_loses(table, seat)
    lay_everything = not discards or goes_out or len(table.stock) < 2 * table.players
    worths = [_meld_worth(table, seat, move) for move in melds]
    if melds and (lay_everything or max(worths) > 0):
        return random.best(melds, worths)
    return random.best(discards, [-_discard_cost(table, seat, move.card) for move in discards])


def _start_worth(table: Canasta, move: Move) -> float:
    if move.form is not PICKUP:
        return 1.5 if table.stock.cards else -100.0
    return len(table.pile) + 1.0 - 0.1 * len(move.cards) - 3.0 * count_wilds(move.cards)


def _can_go_out(table: Canasta, seat: int) -> bool:
    """Whether all but one card of the hand can be laid, by a side that already may go out."""
    if not table.may_go_out(seat):
        return False
    hand = table.hands[seat]
    wilds = hand.count_of(WILD)
    stranded = pairs = room = 0
    for rank in MELD_RANKS:
        count, meld = hand.count_of(of_rank(rank)), table.meld(seat, rank).cards
        if rank == table.stop_rank:
            stranded += count if count < SMALLEST_MELD and not meld else 0
        elif meld or count >= 2:
            room += wild_room(len(meld), count_wilds(meld))
            pairs += not meld and count == 2
        else:
            stranded += count
    return stranded + 2 * max(pairs - wilds, 0) + max(wilds - room, 0) <= 1


def _going_out_loses(table: Canasta, seat: int) -> bool:
    """Whether ending the hand now would hand the game to a rival, going by what is on the table."""
    totals = table.scores.copy()
    for tally in table.tallies(seat, not table.began_turn_open):
        for scorer in tally.seats:
            totals[scorer] += total(tally.lines)
    # The cards in hand would count for the side instead of against it.
    mine = totals[seat] + 2 * table.scoring.points(table.hands[seat].cards)
    rivals = [other for other in range(table.players) if other not in table.partners(seat)]
    return max([totals[rival] for rival in rivals]) > max(mine, table.scoring.target)


def _meld_worth(table: Canasta, seat: int, move: Move) -> float:
    """Above 0 for a meld that is worth making for its own sake."""
    hand, meld = table.hands[seat], table.meld(seat, move.number).cards
    naturals = hand.count_of(of_rank(move.number))
    size = len(meld) + naturals
    if count_wilds(move.cards):
        if meld and size < CANASTA <= size + min(
            wild_room(len(meld), count_wilds(meld)), hand.count_of(WILD)
        ):
            return 5.0 + size
        opens = not table.is_open(seat) and not meld
        return (1.0 if opens else -1.0) + (table.scoring.points(move.cards) + size) / 1000
    if len(hand) - len(move.cards) < CARDS_TO_KEEP and size < CANASTA:
        return -0.5
    return 20.0 + size + table.scoring.points(move.cards) / 100


def _discard_cost(table: Canasta, seat: int, card: Card) -> float:
    if is_wild(card):
        return 100.0 + table.scoring.points((card,))
    if card.rank == table.stop_rank:
        return -100.0
    rank = of_rank(card.rank)
    rival = table.left_of(seat)
    cost = 4.0 * table.hands[seat].count_of(rank) + table.scoring.points((card,)) / (
        10 if table.is_open(seat) else 4
    )
    if rival not in table.partners(seat):
        fits_meld = bool(table.meld(rival, card.rank).cards) and not table.is_frozen()
        if fits_meld or table.hands[rival].count_of(rank) >= 2:
            cost += 6.0 + 2.0 * len(table.pile)
    return cost - table.pile.count_of(rank) - (1.0 if card.rank == 3 else 0.0)
