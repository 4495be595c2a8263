"""Bluff with the cards needed last, as often as the table lets pass, and call by the claimer's record."""

import math
from functools import partial
from typing import Final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.cards.cards import KING, Card, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.bs.bot.going_out import coming_ranks, nearness
from cardnight.games.bs.bot.memory import Tendencies
from cardnight.games.bs.bot.odds import chance_true
from cardnight.games.bs.bot.weights import USUAL, Weights
from cardnight.games.bs.rules import BS, CALL, PUT

#: The set in `weights.json` that `scripts/fit_policy.py` fits.
FITTED: Final = ("usual",)
#: Nobody catches everything, and players who did could hand the same cards round for ever.
_CHANCE_OF_NOTICING: Final = 0.9
#: How sharply the chance of acting rises with the urge. Wavering keeps a person from learning what will pass.
_RESOLVE: Final = 2.0


def choose(table: BS, seat: int, moves: list[Move], random: Random) -> Move | None:
    return _choose_by(USUAL, table, seat, moves, random)


def policy_with(sets: dict[str, dict[str, float]]) -> Policy:
    return partial(_choose_by, Weights(**sets["usual"]))


def _choose_by(weights: Weights, table: BS, seat: int, moves: list[Move], random: Random) -> Move | None:
    if table.is_closing or (table.may_call(seat) and _doubts(weights, table, seat, random)):
        return CALL()
    return _next_step(weights, table, seat, random) if seat == table.seat else None


def _next_step(weights: Weights, table: BS, seat: int, random: Random) -> Move:
    hand, put, limits = table.hands[seat], table.latest[seat], table.limits
    rank = best_rank(table, seat, random)
    due = hand.those_of(of_rank(rank))
    if due and len(put) < limits.most_claimed:
        return PUT(due[0])
    honest = put.count_of(of_rank(rank))
    # A last card is always called, so it is kept for a turn on which it might be true.
    has_room = len(hand) > 1 and len(put) < limits.most_put
    if not put.cards or (has_room and _adds_another(weights, table, honest, random)):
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


def _adds_another(weights: Weights, table: BS, honest: int, random: Random) -> bool:
    seat, leeway = table.seat, table.limits.leeway
    hand, put = table.hands[seat], len(table.latest[seat])
    if not honest:
        # It is a lie already, so a card that the count need not own up to costs nothing.
        return put <= leeway or (put == leeway + 1 and _acts_on(weights.bolder_bluff, random))
    if put > honest:
        return False
    pile, ranks = sum(table.claimed) + put, coming_ranks(table, seat)
    risk = table.recall(Tendencies).calling(seat, pile)
    urge = weights.pad if leeway else weights.stretch
    urge += risk * (weights.lie_by_risk + weights.lie_by_risk_and_pile * math.log(pile))
    urge += weights.lie_by_nearness * nearness(len(hand))
    urge += weights.lie_by_wait * max([ranks.index(card.rank) for card in hand.cards]) / KING
    return _acts_on(urge, random)


def _needed_last(table: BS, seat: int, random: Random) -> Card:
    ranks, cards = coming_ranks(table, seat), table.hands[seat].cards
    return random.best(cards, [float(ranks.index(card.rank)) for card in cards])


def _doubts(weights: Weights, table: BS, seat: int, random: Random) -> bool:
    true = chance_true(table, seat)
    if not true:
        return random.happens(_CHANCE_OF_NOTICING)
    urge = weights.call + math.log(max(1 - true, 1e-9) / true)
    urge += weights.call_by_pile * math.log(sum(table.claimed))
    urge += weights.call_by_their_nearness * nearness(table.apparent_hand(table.claimer()))
    urge += weights.call_by_own_nearness * nearness(len(table.hands[seat]))
    urge += weights.call_by_seats * math.log(table.players / 3)
    return _acts_on(urge, random) and random.happens(_CHANCE_OF_NOTICING)


def _acts_on(urge: float, random: Random) -> bool:
    return random.happens((1 + math.tanh(_RESOLVE * urge / 2)) / 2)
