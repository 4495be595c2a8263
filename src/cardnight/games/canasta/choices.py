"""The different handfuls that can be picked from a hand in which twins are alike."""

from cardnight.engine.cards import Card


def singles(cards: list[Card]) -> list[Card]:
    """The cards are in order, so that twins are side by side."""
    found: list[Card] = []
    for card in cards:
        if not found or found[-1] is not card:
            found.append(card)
    return found


def handfuls(cards: list[Card], size: int, start: int = 0) -> list[list[Card]]:
    if not size:
        return [[]]
    found: list[list[Card]] = []
    for at in range(start, len(cards) - size + 1):
        if at == start or cards[at] is not cards[at - 1]:
            for rest in handfuls(cards, size - 1, at + 1):
                rest.insert(0, cards[at])
                found.append(rest)
    return found
