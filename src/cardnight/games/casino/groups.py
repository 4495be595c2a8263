"""Casino's arithmetic: which loose cards make groups for a value."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards.cards import Card, CardSet, card_set
from cardnight.engine.cards.sums import sets_adding_to

#: The most ways of taking loose cards that are listed for one value, unless there are more single groups
#: than this. A whole deck has only 1,702 that make ten.
MOST_LISTED: Final = 4000


def groups_for(value: int, loose: Sequence[Card]) -> list[CardSet]:
    return [card_set(group) for group in sets_adding_to(value, loose)]


def hauls_for(value: int, loose: Sequence[Card]) -> list[CardSet]:
    """Each set of these cards that is one or more separate groups, those of fewest groups first.

    A table that nobody takes from can offer billions. Past `MOST_LISTED`, the list is cut short, and
    ends with one haul to which no group could be added.
    """
    groups = groups_for(value, loose)
    hauls = groups.copy()
    found = set(groups)
    at = 0
    while at < len(hauls):
        haul = hauls[at]
        at += 1
        for group in groups:
            if not haul & group and haul | group not in found:
                if len(hauls) >= MOST_LISTED:
                    return [*hauls, _filled(haul | group, groups)]
                found.add(haul | group)
                hauls.append(haul | group)
    return hauls


def _filled(haul: CardSet, groups: list[CardSet]) -> CardSet:
    for group in groups:
        if not haul & group:
            haul |= group
    return haul


def splits_into_groups(cards: Sequence[Card], value: int) -> bool:
    ranks = sorted([card.rank for card in cards], reverse=True)
    return not sum(ranks) % value and _splits(tuple(ranks), 0, value, set())


def _splits(ranks: tuple[int, ...], short: int, value: int, tried: set[tuple[int, ...]]) -> bool:
    """Finish the group that is `short` of the value; then start the next with the highest card left."""
    if not ranks:
        return True
    if ranks in tried:
        return False
    tried.add(ranks)
    if not short:
        return ranks[0] <= value and _splits(ranks[1:], value - ranks[0], value, tried)
    for at, rank in enumerate(ranks):
        if rank <= short and _splits(ranks[:at] + ranks[at + 1 :], short - rank, value, tried):
            return True
    return False
