"""Cards that add up to a number. Each counts its rank, so an ace is 1."""

from collections.abc import Sequence

from cardnight.engine.cards.cards import Card, card_set, in_order


def rank_sum(cards: Sequence[Card]) -> int:
    return sum([card.rank for card in cards])


def sets_adding_to(target: int, cards: Sequence[Card]) -> list[tuple[Card, ...]]:
    """Every choice of these cards that makes the target, each in order."""
    found: list[tuple[Card, ...]] = []
    _extend((), target, in_order(cards), 0, found)
    return found


def _extend(
    chosen: tuple[Card, ...], short_by: int, cards: list[Card], start: int, found: list[tuple[Card, ...]]
) -> None:
    for at in range(start, len(cards)):
        card = cards[at]
        if card.rank > short_by:
            return
        if card.rank == short_by:
            found.append((*chosen, card))
        else:
            _extend((*chosen, card), short_by - card.rank, cards, at + 1, found)


def unions_of_sets(target: int, cards: Sequence[Card], most: int) -> list[tuple[Card, ...]]:
    """Every choice from one deck that is one or more separate sets adding to the target, fewest sets first.

    There can be billions. Every single set is listed, but past `most` choices the list is cut short,
    and ends with one to which no set could be added.
    """
    unions = sets_adding_to(target, cards)
    sets = [(card_set(each), each) for each in unions]
    contents = [bits for bits, _ in sets]
    found = set(contents)
    at = 0
    while at < len(unions):
        for bits, each in sets:
            if not contents[at] & bits and contents[at] | bits not in found:
                if len(unions) >= most:
                    return [*unions, _filled(unions[at] + each, unions[: len(sets)])]
                found.add(contents[at] | bits)
                contents.append(contents[at] | bits)
                unions.append(unions[at] + each)
        at += 1
    return unions


def _filled(union: tuple[Card, ...], sets: list[tuple[Card, ...]]) -> tuple[Card, ...]:
    for each in sets:
        if set(each).isdisjoint(union):
            union += each
    return union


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
