"""What it costs to part with each card."""

from typing import Final

from cardnight.engine.cards.cards import HIDDEN, Card, of_rank
from cardnight.games.canasta.bot.rules_of_thumb import Habits
from cardnight.games.canasta.bot.situation import Outlook
from cardnight.games.canasta.melds import CANASTA, JOKERS, MOST_WILDS, is_wild

_MOST_CHANCE: Final = 0.8
#: Not left to tuning, which learns what the bots let pass and not what people do.
_FEEDING: Final = 18.0
_PILE_WORTH_TAKING: Final = 3


def cheapest_discard(look: Outlook, habits: Habits) -> Card:
    best, least, rank = HIDDEN, 0.0, -1
    for card in look.hand.cards:
        if card.rank != rank:
            rank = card.rank
            cost = discard_cost(look, habits, card)
            if best is HIDDEN or cost < least:
                best, least = card, cost
    return best


def discard_cost(look: Outlook, habits: Habits, card: Card) -> float:
    table, rank = look.table, card.rank
    if is_wild(card):
        return _wild_cost(look, habits) + (10.0 if rank == JOKERS else 0.0)
    if rank == table.stop_rank:
        return habits.keep_stopper
    count, unseen = look.held[rank], look.unseen(rank)
    per_point = habits.keep_per_point if table.is_open(look.seat) else habits.keep_per_point_to_open
    cost = (per_point + habits.keep_per_point_in_hurry * look.hurry) * table.scoring.rank_points(rank)
    cost += habits.keep_per_unseen * unseen + habits.keep_rank_of_partner * look.partner_holds(rank)
    if look.size(rank):
        cost += habits.keep_for_meld
    elif count == 2:
        cost += habits.keep_pair + habits.keep_pair_per_unseen * unseen
    elif count > 2:
        cost += (
            habits.keep_trio
            + habits.keep_pair_per_unseen * unseen
            + habits.keep_per_card_past_three * (count - 3)
        )
    if count == 2:
        cost += habits.keep_pair_per_pile_card * len(table.pile.cards)
    return cost + _gift(look, habits, rank, unseen)


def _gift(look: Outlook, habits: Habits, rank: int, unseen: int) -> float:
    """What the next seat stands to gain, which counts the other way if it is a partner."""
    table = look.table
    taker = table.left_of(look.seat)
    size, known, pile = len(table.meld(taker, rank).cards), look.known(taker, rank), len(table.pile.cards)
    fits_meld = size > 0 and not table.is_frozen()
    chance = 1.0
    if not fits_meld and known < 2:
        chance = habits.chance_unseen_pair * unseen * (unseen - 1) / 42 * len(table.hands[taker].cards) / 11
        chance += habits.chance_known_card * known * unseen / 6
        if table.pile.bits & of_rank(rank):
            chance += habits.chance_rank_in_pile
        chance = min(chance, _MOST_CHANCE)
    gift = chance * (habits.stake + habits.stake_per_card * pile)
    if not table.is_open(taker):
        gift *= habits.risk_before_opening
    if fits_meld and pile >= _PILE_WORTH_TAKING:
        gift += _FEEDING
    if fits_meld and CANASTA - MOST_WILDS <= size < CANASTA:
        gift += habits.risk_long_meld
    return -max(gift, 0.0) if taker == look.partner else gift


def _wild_cost(look: Outlook, habits: Habits) -> float:
    table = look.table
    cost = habits.keep_wild + habits.keep_wild_per_wild * look.wilds
    if table.is_frozen():
        return cost
    frozen_out = len(table.melds(look.rival)) - len(table.melds(look.seat))
    cost += habits.keep_wild_per_pile_card * len(table.pile.cards)
    return cost + habits.keep_wild_per_meld_frozen_out * frozen_out
