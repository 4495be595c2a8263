"""What it costs to part with each card."""

from typing import Final

from cardnight.engine.cards.cards import HIDDEN, Card, of_rank
from cardnight.games.canasta.bot.policy_weights import PolicyWeights
from cardnight.games.canasta.bot.situation import Situation
from cardnight.games.canasta.melds import CANASTA, JOKERS, MOST_WILDS, is_wild

_MOST_CHANCE: Final = 0.8
#: The cost of a discard that fits the next seat's meld. It is not tuned, because tuning would learn
#: how often the bots let such a pile go, and people take it.
_FEEDING: Final = 18.0
_PILE_WORTH_TAKING: Final = 3
#: A two may freeze a pile of the first size, or guard a frozen one of the second.
_PILE_WORTH_FREEZING: Final = 5
_PILE_WORTH_GUARDING: Final = 20
_LAST_RESORT: Final = 10_000.0


def cheapest_discard(now: Situation, weights: PolicyWeights) -> Card:
    best, least, rank = HIDDEN, 0.0, -1
    for card in now.hand.cards:
        if card.rank != rank:
            rank = card.rank
            cost = discard_cost(now, weights, card)
            if best is HIDDEN or cost < least:
                best, least = card, cost
    return best


def discard_cost(now: Situation, weights: PolicyWeights, card: Card) -> float:
    table, rank = now.table, card.rank
    if is_wild(card):
        return _wild_cost(now, weights) if is_worth_throwing(now, card) else _LAST_RESORT + card.index
    if rank == table.stop_rank:
        return weights.keep_stopper
    count, unseen = now.held[rank], now.unseen(rank)
    per_point = weights.keep_per_point if table.is_open(now.seat) else weights.keep_per_point_to_open
    cost = (per_point + weights.keep_per_point_in_hurry * now.hurry) * table.scoring.rank_points(rank)
    cost += weights.keep_per_unseen * unseen + weights.keep_rank_of_partner * now.partner_holds(rank)
    if now.size(rank):
        cost += weights.keep_for_meld
    elif count == 2:
        cost += weights.keep_pair + weights.keep_pair_per_unseen * unseen
    elif count > 2:
        cost += (
            weights.keep_trio
            + weights.keep_pair_per_unseen * unseen
            + weights.keep_per_card_past_three * (count - 3)
        )
    if count == 2:
        cost += weights.keep_pair_per_pile_card * len(table.pile.cards)
    return cost + _gift(now, weights, rank, unseen)


def is_worth_throwing(now: Situation, wild: Card) -> bool:
    """Whether a person would even think of it. A joker, never."""
    least = _PILE_WORTH_GUARDING if now.table.is_frozen() else _PILE_WORTH_FREEZING
    return wild.rank != JOKERS and len(now.table.pile.cards) >= least


def _gift(now: Situation, weights: PolicyWeights, rank: int, unseen: int) -> float:
    """What the next seat stands to gain, which counts the other way if it is a partner."""
    table = now.table
    taker = table.left_of(now.seat)
    size, known, pile = len(table.meld(taker, rank).cards), now.known(taker, rank), len(table.pile.cards)
    fits_meld = size > 0 and not table.is_frozen()
    chance = 1.0
    if not fits_meld and known < 2:
        chance = weights.chance_unseen_pair * unseen * (unseen - 1) / 42 * len(table.hands[taker].cards) / 11
        chance += weights.chance_known_card * known * unseen / 6
        if table.pile.bits & of_rank(rank):
            chance += weights.chance_rank_in_pile
        chance = min(chance, _MOST_CHANCE)
    gift = chance * (weights.stake + weights.stake_per_card * pile)
    if not table.is_open(taker):
        gift *= weights.risk_before_opening
    if table.is_nasty:
        gift *= 1 + weights.nasty_risk
    if fits_meld and pile >= _PILE_WORTH_TAKING:
        gift += _FEEDING
    if fits_meld and CANASTA - MOST_WILDS <= size < CANASTA:
        gift += weights.risk_long_meld
    return -max(gift, 0.0) if taker == now.partner else gift


def _wild_cost(now: Situation, weights: PolicyWeights) -> float:
    table = now.table
    cost = weights.keep_wild + weights.keep_wild_per_wild * now.wilds
    if table.is_nasty:
        cost += weights.nasty_keep_wild
    if table.is_frozen():
        return cost
    frozen_out = len(table.melds(now.rival)) - len(table.melds(now.seat))
    cost += weights.keep_wild_per_pile_card * len(table.pile.cards)
    return cost + weights.keep_wild_per_meld_frozen_out * frozen_out
