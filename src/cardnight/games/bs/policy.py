"""Tell the truth when you can, bluff with the cards needed last, and call when the count looks wrong."""

from math import comb
from typing import Final

from cardnight.engine.cards import HIDDEN, KING, Card, of_rank
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.bs.claims import Claim, rank_after
from cardnight.games.bs.rules import BS, CALL, PUT

#: Nobody catches everything, and players who did could hand the same cards round for ever.
_CHANCE_OF_NOTICING: Final = 0.85
_CHANCE_OF_A_HUNCH: Final = 0.3
_CHANCE_OF_SLIPPING_ONE_IN: Final = 0.4
_CHANCE_OF_A_BOLDER_BLUFF: Final = 0.15
_NEARLY_OUT: Final = 3
_SMALL_PILE: Final = 4


def choose(table: BS, seat: int, moves: list[Move], random: Random) -> Move | None:
    if table.is_closing or (table.may_call(seat) and _doubts(table, random)):
        return CALL()
    return _next_step(table, seat, random) if seat == table.seat else None


def _next_step(table: BS, seat: int, random: Random) -> Move:
    hand, put, limits = table.hands[seat], table.latest[seat], table.limits
    rank = _best_rank(table, seat, random)
    due = hand.those_of(of_rank(rank))
    if due and len(put) < limits.most_claimed:
        return PUT(due[0])
    honest = put.count_of(of_rank(rank))
    # A last card is always called, so it is kept for a turn on which it might be true.
    has_room = len(hand) > 1 and len(put) < limits.most_put
    if not put.cards or (has_room and _adds_another(honest, len(put), limits.leeway, random)):
        return PUT(random.best(hand.cards, [float(_turns_until_due(table, card)) for card in hand.cards]))
    return table.claim_move(max(honest, len(put) - limits.leeway, 1), rank)


def _best_rank(table: BS, seat: int, random: Random) -> int:
    """One that has begun to go down; or else the one most held."""
    ranks, hand, put = table.open_ranks(), table.hands[seat], table.latest[seat]
    if len(ranks) == 1:
        return ranks[0]
    return random.best(
        ranks, [10.0 * put.count_of(of_rank(rank)) + hand.count_of(of_rank(rank)) for rank in ranks]
    )


def _adds_another(honest: int, put: int, leeway: int, random: Random) -> bool:
    """A claim that is false anyway may as well hide an extra card, if the count need not own up to it."""
    if not leeway:
        return put == max(honest, 1) and random.happens(_CHANCE_OF_A_BOLDER_BLUFF)
    if honest:
        return put == honest and random.happens(_CHANCE_OF_SLIPPING_ONE_IN)
    return put == 1 or (put == 2 and random.happens(_CHANCE_OF_A_BOLDER_BLUFF))


def _turns_until_due(table: BS, card: Card) -> int:
    if len(table.open_ranks()) > 1:
        return min((card.rank - table.due) % KING, (table.due - card.rank) % KING)
    return next(turn for turn in range(KING) if rank_after(table.due, turn * table.players) == card.rank)


def _doubts(table: BS, random: Random) -> bool:
    claim = table.claims()[0]
    chance = _chance_held(table, claim)
    if chance == 0:
        return random.happens(_CHANCE_OF_NOTICING)
    if table.apparent_hand(claim.seat) <= _NEARLY_OUT:
        return chance < 0.5 and random.happens(1 - chance)
    return chance < 0.4 and sum(table.claimed) <= _SMALL_PILE and random.happens(_CHANCE_OF_A_HUNCH)


def _chance_held(table: BS, claim: Claim) -> float:
    """How likely the claimer was to have the cards, going by those whose places are known."""
    rank, hand = of_rank(claim.rank), table.hands[claim.seat]
    wanted = claim.size - hand.count_of(rank)
    if wanted <= 0:
        return 1.0
    unplaced = table.limits.most_claimed - sum([zone.count_of(rank) for zone in table.zones])
    hidden = sum([zone.count_of(HIDDEN.bit) for zone in table.zones])
    theirs = hand.count_of(HIDDEN.bit)
    ways = [comb(theirs, got) * comb(hidden - theirs, unplaced - got) for got in range(wanted, unplaced + 1)]
    return sum(ways) / comb(hidden, unplaced)
