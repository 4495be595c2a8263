"""What there is to notice about one seat's position between turns."""

from cardnight.engine.cards.cards import KING
from cardnight.games.spite_malice.bot.goal_distance import (
    chance_of_goal,
    count_ranks,
    goals_in_reach,
    nearest_below,
    ranks_between,
)
from cardnight.games.spite_malice.bot.reach import Reach
from cardnight.games.spite_malice.bot.steps import HEIGHT_SHIFT, ONE_HIGHER, UNSTARTED, fit_at
from cardnight.games.spite_malice.centre import FULL_PILE, rank_of
from cardnight.games.spite_malice.rules import SpiteAndMalice


def features(table: SpiteAndMalice, seat: int, piles: list[int]) -> list[float]:
    reach = Reach(table, seat)
    return _of_goal(table, seat, piles, reach) + _of_cards(reach) + _of_discards(table, seat, piles, reach)


def _of_goal(table: SpiteAndMalice, seat: int, piles: list[int], reach: Reach) -> list[float]:
    """How near its goal card is, and how many of those that may come next would be."""
    fit, goal = fit_at(table), rank_of(table.goals[seat].top)
    ranks, wilds, has_room = reach.ranks, reach.wilds, len(piles) <= len(table.centre)
    chance = chance_of_goal(goal, piles, has_room, ranks, wilds, fit)
    sure, nearest = 1.0 if chance == 1 else 0.0, nearest_below(goal, piles)
    needed = 0 if goal == KING else ranks_between(nearest, goal)
    now = count_ranks(goals_in_reach(piles, has_room, ranks, wilds, 0, fit))
    soon = count_ranks(goals_in_reach(piles, has_room, ranks, wilds, 1, fit))
    theirs = rank_of(table.goals[table.left_of(seat)].top)
    after_theirs = (
        chance_of_goal(goal, [theirs * ONE_HIGHER], True, ranks, wilds, fit) if theirs < goal < KING else 0.0
    )
    below = 0
    for standing in piles:
        below += 1 if 0 < standing >> HEIGHT_SHIFT < goal else 0
    return [
        chance,
        sure,
        chance * chance,
        chance * len(piles) / 4,
        chance * below,
        chance_of_goal(goal, piles, has_room, ranks, 0, fit),
        chance_of_goal(goal, piles, has_room, ranks, wilds + 1, fit),
        chance_of_goal(goal, piles, has_room, ranks | reach.second, wilds, fit),
        chance_of_goal(goal, piles, has_room, ranks | reach.buried, wilds + reach.wilds_buried, fit),
        (1 - sure) * chance_of_goal(goal, [UNSTARTED], True, ranks, wilds, fit),
        (1 - chance) * after_theirs,
        (1 - sure) * (1.0 if theirs == goal else 0.0),
        (1 - sure) * min(below, 1),
        (1 - sure) * (0.0 if has_room else 1.0),
        (1 - sure) * goal / FULL_PILE,
        (1 - sure) * (fit.scarce_ranks >> goal - 1 & 1),
        (1 - sure) * count_ranks(needed),
        sure * count_ranks(needed),
        float(count_ranks(needed & ~ranks)),
        float(count_ranks(needed & ~ranks & fit.scarce_ranks)),
        float(now),
        float(soon),
        now * chance,
        soon * chance,
        wilds * chance,
    ]


def _of_cards(reach: Reach) -> list[float]:
    ranks, wilds = reach.ranks, reach.wilds
    found = [
        float(min(wilds, 1)),
        float(min(wilds, 2)),
        float(wilds),
        float(reach.wilds_held),
        float(reach.wilds_buried),
        float(count_ranks(reach.held)),
        float(count_ranks(reach.twice)),
        float(count_ranks(ranks & ranks >> 1)),
        float(count_ranks(reach.second & ~ranks)),
        float(count_ranks(reach.buried & ~reach.second & ~ranks)),
    ]
    for rank in range(1, KING):
        found.append(float(ranks >> rank & 1))
    return found


def _of_discards(table: SpiteAndMalice, seat: int, piles: list[int], reach: Reach) -> list[float]:
    """How tidy its discard piles are, and whether they can be played off or added to."""
    scarce = fit_at(table).scarce_ranks
    discards = empty = same = falls = rises = scarce_buried = wanted = 0
    for pile in table.discards[seat]:
        cards = pile.cards
        discards += len(cards)
        empty += 0 if cards else 1
        for at in range(len(cards) - 1):
            under, over = rank_of(cards[at]), rank_of(cards[at + 1])
            scarce_buried += scarce >> under & 1
            if over == under:
                same += 1
            elif over < under - 1:
                falls += 1
            elif under < over < KING:
                rises += 1
    for standing in piles:
        wanted |= 2 << (standing >> HEIGHT_SHIFT)
    return [
        float(len(table.hands[seat].cards)),
        float(discards),
        float(empty),
        float(min(empty, 1)),
        float(same),
        float(falls),
        float(rises),
        float(scarce_buried),
        float(count_ranks(reach.held & wanted)),
        float(count_ranks(reach.tops & wanted)),
        float(count_ranks(reach.held & reach.tops)),
        float(count_ranks(reach.held & reach.tops >> 1)),
        float(count_ranks(reach.twice & scarce)),
    ]
