"""Cards that add up to a number. Each counts its rank, so an ace is 1."""

from collections.abc import Sequence

from cardnight.engine.cards.cards import Card, in_order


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
