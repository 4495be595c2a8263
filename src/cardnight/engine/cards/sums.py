"""Cards that add up to a number. Each counts its rank, so an ace is 1."""

from collections.abc import Sequence
from sys import maxsize
from typing import final

from cardnight.engine.cards.cards import Card, card_set, in_order, without


def rank_sum(cards: Sequence[Card]) -> int:
    return sum([card.rank for card in cards])


def sets_adding_to(target: int, cards: Sequence[Card]) -> list[tuple[Card, ...]]:
    """Every choice of these cards that makes the target, each in order."""
    return _Sets(target, cards, maxsize, True).found


def can_make(target: int, cards: Sequence[Card]) -> bool:
    return bool(_Sets(target, cards, 1, False).found)


def some_sets_adding_to(target: int, cards: Sequence[Card], most: int) -> list[tuple[Card, ...]]:
    """Every set; or, if there are more than `most`, one for each mix of ranks."""
    sets = _Sets(target, cards, most + 1, True).found
    return sets if len(sets) <= most else _Sets(target, cards, maxsize, False).found


@final
class _Sets:
    """The first `most` sets that make a target."""

    def __init__(self, target: int, cards: Sequence[Card], most: int, suits_matter: bool) -> None:
        self.found: list[tuple[Card, ...]] = []
        self._cards = in_order(cards)
        self._most = most
        self._suits_matter = suits_matter
        self._extend((), target, 0)

    def _extend(self, chosen: tuple[Card, ...], short_by: int, start: int) -> None:
        cards, tried = self._cards, -1
        for at in range(start, len(cards)):
            card = cards[at]
            rank = card.rank
            if rank > short_by or len(self.found) == self._most:
                return
            if rank != tried or self._suits_matter:
                tried = rank
                if rank == short_by:
                    self.found.append((*chosen, card))
                elif 2 * rank <= short_by:  # no later card is lower
                    self._extend((*chosen, card), short_by - rank, at + 1)


def unions_of_sets(
    target: int, cards: Sequence[Card], most: int, ready: Sequence[tuple[Card, ...]] = ()
) -> list[tuple[Card, ...]]:
    """Every choice from one deck that is one or more separate sets adding to the target.

    `ready` has more sets, of other cards, that are already made up. There can be billions of choices. If
    there are more than `most`, this gives only single sets, one for each mix of ranks and each that is
    ready, and then one choice to which no set could be added. That has the first card, if any choice does.
    """
    # Each ready set doubles the choices, counting the empty one.
    unions = _all_unions(target, cards, (most + 1) // (1 << len(ready)) - 1)
    if unions is None:
        singles = [*_Sets(target, cards, maxsize, False).found, *ready]
        full = (*_filled(target, cards), *[card for each in ready for card in each])
        return singles if full in singles else [*singles, full]
    for each in ready:
        unions += [each, *[union + each for union in unions]]
    return unions


def _all_unions(target: int, cards: Sequence[Card], most: int) -> list[tuple[Card, ...]] | None:
    """Fewest sets first; or None, if there are more than `most`."""
    unions = _Sets(target, cards, most + 1, True).found
    if len(unions) > most:
        return None
    sets = [(card_set(each), each) for each in unions]
    contents = [bits for bits, _ in sets]
    found = set(contents)
    at = 0
    while at < len(unions):
        used = contents[at]
        for bits, each in sets:
            if not used & bits and used | bits not in found:
                if len(unions) == most:
                    return None
                found.add(used | bits)
                contents.append(used | bits)
                unions.append(unions[at] + each)
        at += 1
    return unions


def _filled(target: int, cards: Sequence[Card]) -> list[Card]:
    """Each card in turn makes a set, if it can, with those that are left."""
    union: list[Card] = []
    left = [card for card in cards if card.rank <= target]
    while left:
        card = left.pop(0)
        if card.rank == target:
            union.append(card)
        elif others := _Sets(target - card.rank, left, 1, False).found:
            union += [card, *others[0]]
            left = without(left, others[0])
    return in_order(union)


def splits_into_sets(target: int, cards: Sequence[Card]) -> bool:
    """Whether all of these cards can be shared out among sets that each add up to the target."""
    ranks = sorted([card.rank for card in cards], reverse=True)
    return not sum(ranks) % target and _splits(tuple(ranks), 0, target, set())


def _splits(ranks: tuple[int, ...], short_by: int, target: int, tried: set[tuple[int, ...]]) -> bool:
    """Finish the set that is short of the target; then start the next with the highest card left."""
    if not ranks:
        return True
    if ranks in tried:
        return False
    tried.add(ranks)
    if not short_by:
        return ranks[0] <= target and _splits(ranks[1:], target - ranks[0], target, tried)
    for at, rank in enumerate(ranks):
        if rank <= short_by and _splits(ranks[:at] + ranks[at + 1 :], short_by - rank, target, tried):
            return True
    return False
