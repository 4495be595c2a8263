"""What it costs to part with each card."""

from cardnight.engine.cards.cards import HIDDEN, Card, CardSet
from cardnight.games.rummy_500.bot.rules_of_thumb import Habits
from cardnight.games.rummy_500.bot.situation import Outlook
from cardnight.games.rummy_500.melds import trios_with
from cardnight.games.rummy_500.shapes import completing, neighbours


def cheapest_discard(look: Outlook, habits: Habits) -> Card:
    best, least = HIDDEN, 0.0
    for card in look.table.hands[look.seat].cards:
        if card is not look.table.barred:
            cost = discard_cost(look, habits, card)
            if best is HIDDEN or cost < least:
                best, least = card, cost
    return best


def discard_cost(look: Outlook, habits: Habits, card: Card) -> float:
    """What this card may yet make, and what it would give away, less what it costs to be caught with."""
    points = look.scoring.points_of(card.bit)
    per_point = habits.keep_per_point + habits.keep_per_point_in_hurry * look.hurry
    if card.bit & look.ends:
        per_point += habits.keep_lay_off
    elif card.bit & neighbours(look.run_ends & look.unseen):
        per_point += habits.keep_near_lay_off
    if completing(look.held) & look.table.pile.bits:
        per_point += habits.keep_per_point_to_dig_for
    cost = per_point * points
    if card.bit & completing(look.held):
        cost += habits.keep_in_meld
    in_play = look.held | look.table.pile.bits | look.with_next | look.unseen
    for trio in trios_with(card):
        if not trio & ~in_play:
            others, prize = trio ^ card.bit, look.scoring.points_of(trio)
            if others & look.held:
                cost += _promise(look, habits, others & ~look.held, prize)
            else:
                cost += _danger(look, habits, others, prize)
    return cost


def _promise(look: Outlook, habits: Habits, third: CardSet, prize: int) -> float:
    """For a meld of which the hand has two cards, or all three."""
    if not third:
        return habits.both_held * prize
    if third & look.table.pile.bits:
        return habits.held_and_in_pile * prize + habits.haul_for_self * _haul(look, third)
    if third & look.with_next:
        return habits.held_and_with_rival * prize
    return (habits.held_and_unseen * prize + habits.keep_per_pair) * (
        1 + habits.keep_pairs_in_hurry * look.hurry
    )


def _danger(look: Outlook, habits: Habits, others: CardSet, prize: int) -> float:
    """For a meld that someone else could make with the card."""
    pile = look.table.pile.bits
    if not others & ~(pile | look.with_next):
        return habits.both_in_reach_of_rival * prize + habits.haul_for_rival * _haul(look, others)
    if others & pile:
        return habits.in_pile_and_unseen * prize + habits.haul_with_unseen * _haul(look, others)
    return (habits.with_rival_and_unseen if others & look.with_next else habits.both_unseen) * prize


def _haul(look: Outlook, cards: CardSet) -> int:
    """The points of what lies on the deepest of these cards in the pile."""
    above, is_reached = 0, False
    for card in look.table.pile.cards:
        if card.bit & cards:
            is_reached = True
        elif is_reached:
            above |= card.bit
    return look.scoring.points_of(above)
