"""How a seat stands between turns, in goal cards."""

from typing import Final

from cardnight.engine.ai.weights import weights_beside
from cardnight.engine.cards.cards import KING
from cardnight.games.spite_malice.bot.goal_distance import chance_of_goal, count_ranks, rank_of, ranks_on_top
from cardnight.games.spite_malice.bot.steps import HEIGHT_SHIFT, fit_at, standings
from cardnight.games.spite_malice.centre import FULL_PILE, WILD
from cardnight.games.spite_malice.rules import SpiteAndMalice

#: The worth of each of `features` to the seat that is to play, and to one that waits.
_TO_PLAY: Final[list[float]] = weights_beside(__name__, "evaluation")["to_play"]
_WAITING: Final[list[float]] = weights_beside(__name__, "evaluation")["waiting"]


def features(table: SpiteAndMalice, seat: int, piles: list[int]) -> list[float]:
    fit, goal = fit_at(table), rank_of(table.goals[seat].top)
    ranks = wilds = discards = blocked = scarce_buried = wilds_buried = empty = 0
    for card in table.hands[seat].cards:
        if card.bit & WILD:
            wilds += 1
        else:
            ranks |= 1 << card.rank
    for pile in table.discards[seat]:
        cards = pile.cards
        on_top = ranks_on_top(cards, len(cards))
        ranks |= on_top
        wilds += on_top >> KING
        discards += len(cards)
        empty += 0 if cards else 1
        for at in range(len(cards) - 1):
            under = rank_of(cards[at])
            blocked += 0 if 0 <= under - cards[at + 1].rank <= 1 else 1
            scarce_buried += fit.scarce_ranks >> under & 1
            wilds_buried += 1 if under == KING else 0
    nearest = wanted = 0
    for standing in piles:
        wanted |= 2 << (standing >> HEIGHT_SHIFT)
        if nearest < standing >> HEIGHT_SHIFT < goal:
            nearest = standing >> HEIGHT_SHIFT
    chance = chance_of_goal(goal, piles, ranks, wilds, fit)
    return [
        chance,
        1.0 if chance == 1 else 0.0,
        chance * len(piles) / 4,
        0.0 if goal == KING else (goal - nearest) / FULL_PILE,
        1.0 if chance < 1 and fit.scarce_ranks >> goal - 1 & 1 else 0.0,
        float(wilds),
        float(count_ranks(ranks)),
        float(count_ranks(ranks & fit.scarce_ranks)),
        float(count_ranks(ranks & wanted)),
        float(len(table.hands[seat].cards)),
        float(discards),
        float(blocked),
        float(scarce_buried),
        float(wilds_buried),
        float(empty),
    ]


def lead(table: SpiteAndMalice, seat: int) -> float:
    """By how many goal cards the seat can expect to lead its average rival, some turns from now."""
    piles, total = standings(table), 0.0
    for other, left in enumerate(table.scores):
        worth = float(-left)
        if not table.is_over:
            weights = _TO_PLAY if other == table.seat else _WAITING
            for at, feature in enumerate(features(table, other, piles)):
                worth += weights[at] * feature
        total += worth if other == seat else -worth / (table.players - 1)
    return total
