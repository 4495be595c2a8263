"""What a seat scores for the cards that it took in a round, line by line."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards import ACE, DIAMONDS, SPADES, TEN, Card, card_of, in_order
from cardnight.engine.results import Line

TARGET: Final = 21
ALL_POINTS: Final = 11

BIG_CASINO: Final = card_of(TEN, DIAMONDS)
LITTLE_CASINO: Final = card_of(2, SPADES)

_MOST_CARDS: Final = 3
_MOST_SPADES: Final = 1


def points(card: Card) -> int:
    return 2 if card is BIG_CASINO else 1 if card is LITTLE_CASINO or card.rank == ACE else 0


def round_lines(taken: Sequence[Card], rivals: Sequence[Card]) -> list[Line]:
    lines = [
        _majority_line("cards", len(taken), len(rivals), _MOST_CARDS),
        _majority_line("spades", _spades(taken), _spades(rivals), _MOST_SPADES),
    ]
    for name, card in (("Big Casino", BIG_CASINO), ("Little Casino", LITTLE_CASINO)):
        if card in taken:
            lines.append(Line(name, points(card), (card,)))
    aces = tuple(in_order([card for card in taken if card.rank == ACE]))
    return [*lines, Line("Aces", sum([points(ace) for ace in aces]), aces)] if aces else lines


def _spades(cards: Sequence[Card]) -> int:
    return len([card for card in cards if card.suit == SPADES])


def _majority_line(things: str, count: int, rival_count: int, prize: int) -> Line:
    standing = "Most" if count > rival_count else "Fewer" if count < rival_count else "Level on"
    return Line(f"{standing} {things}, {count} to {rival_count}", prize if count > rival_count else 0)
