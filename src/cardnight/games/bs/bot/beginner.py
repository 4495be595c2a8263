"""Lie only when forced to, with any card, and call on a whim or when your own hand says so."""

from typing import Final

from cardnight.engine.cards.cards import of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.bs.bot.policy import best_rank
from cardnight.games.bs.rules import BS, CALL, PUT

_CHANCE_OF_NOTICING: Final = 0.7
#: The chance of calling for no reason, for each card claimed.
_CHANCE_OF_A_WHIM: Final = 0.04


def choose(table: BS, seat: int, moves: list[Move], random: Random) -> Move | None:
    if table.is_closing or (table.may_call(seat) and _doubts(table, seat, random)):
        return CALL()
    if seat != table.seat:
        return None
    hand, put, rank = table.hands[seat], len(table.latest[seat]), best_rank(table, seat, random)
    due, most = hand.those_of(of_rank(rank)), table.limits.most_claimed
    if not put or (due and put < most):
        return PUT(random.choice(due or hand.cards))
    return table.claim_move(min(put, most), rank)


def _doubts(table: BS, seat: int, random: Random) -> bool:
    claim = table.claims()[0]
    is_too_many = claim.size + table.hands[seat].count_of(of_rank(claim.rank)) > table.limits.most_claimed
    return random.happens(_CHANCE_OF_NOTICING if is_too_many else _CHANCE_OF_A_WHIM * claim.size)
