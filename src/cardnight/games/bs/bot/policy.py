"""Tell the truth when you can, bluff with the cards needed last, and call when the count looks wrong."""

from typing import Final

from cardnight.engine.cards.cards import Card, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.bs.bot.going_out import coming_ranks
from cardnight.games.bs.bot.memory import Tendencies
from cardnight.games.bs.bot.odds import chance_true, is_impossible
from cardnight.games.bs.rules import BS, CALL, PUT

#: Nobody catches everything, and players who did could hand the same cards round for ever.
_CHANCE_OF_NOTICING: Final = 0.9
_CHANCE_OF_A_BOLDER_BLUFF: Final = 0.15
#: An extra card goes in with every claim until the table calls this often, and then only now and then.
_WARY_TABLE: Final = 0.35
_CHANCE_OF_DARING: Final = 0.2
#: A claim that is less likely than this to be true is mostly called, if little is at risk or much at stake.
_DOUBTFUL: Final = 0.33
_CHANCE_OF_ACTING_ON_DOUBT: Final = 0.8
_NEARLY_OUT: Final = 3
_SMALL_PILE: Final = 4


def choose(table: BS, seat: int, moves: list[Move], random: Random) -> Move | None:
    if table.is_closing or (table.may_call(seat) and _doubts(table, seat, random)):
        return CALL()
    return _next_step(table, seat, random) if seat == table.seat else None


def _next_step(table: BS, seat: int, random: Random) -> Move:
    hand, put, limits = table.hands[seat], table.latest[seat], table.limits
    rank = best_rank(table, seat, random)
    due = hand.those_of(of_rank(rank))
    if due and len(put) < limits.most_claimed:
        return PUT(due[0])
    honest = put.count_of(of_rank(rank))
    # A last card is always called, so it is kept for a turn on which it might be true.
    has_room = len(hand) > 1 and len(put) < limits.most_put
    if not put.cards or (has_room and _adds_another(table, honest, len(put), random)):
        return PUT(_needed_last(table, seat, random))
    return table.claim_move(max(honest, limits.claimable(len(put))[0]), rank)


def best_rank(table: BS, seat: int, random: Random) -> int:
    """The rank to claim: one that the seat has begun to put down, or else the one that it holds most of."""
    ranks, hand, put = table.open_ranks(), table.hands[seat], table.latest[seat]
    if len(ranks) == 1:
        return ranks[0]
    return random.best(
        ranks, [10.0 * put.count_of(of_rank(rank)) + hand.count_of(of_rank(rank)) for rank in ranks]
    )


def _adds_another(table: BS, honest: int, put: int, random: Random) -> bool:
    """An extra card is hard to spot, if the count need not own up to it."""
    if not table.limits.leeway:
        return put == max(honest, 1) and random.happens(_CHANCE_OF_A_BOLDER_BLUFF)
    if honest:
        return put == honest and (
            table.recall(Tendencies).calling(table.seat) < _WARY_TABLE or random.happens(_CHANCE_OF_DARING)
        )
    return put == 1 or (put == 2 and random.happens(_CHANCE_OF_A_BOLDER_BLUFF))


def _needed_last(table: BS, seat: int, random: Random) -> Card:
    ranks, cards = coming_ranks(table, seat), table.hands[seat].cards
    return random.best(cards, [float(ranks.index(card.rank)) for card in cards])


def _doubts(table: BS, seat: int, random: Random) -> bool:
    claim = table.claims()[0]
    if is_impossible(table, claim):
        return random.happens(_CHANCE_OF_NOTICING)
    if table.apparent_hand(claim.seat) > _NEARLY_OUT and sum(table.claimed) > _SMALL_PILE:
        return False
    true = chance_true(table, seat, table.recall(Tendencies).padding(claim.seat))
    return true < _DOUBTFUL and random.happens(_CHANCE_OF_ACTING_ON_DOUBT)
