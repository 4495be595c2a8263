"""The 53 cards, each of which exists once, and sets of them as bit masks."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any, Final, TypeAlias, final

from mypy_extensions import i64

ACE: Final = 1
TEN: Final = 10
JACK: Final = 11
QUEEN: Final = 12
KING: Final = 13
RANKS: Final = tuple(range(ACE, KING + 1))

CLUBS: Final = 0
DIAMONDS: Final = 1
HEARTS: Final = 2
SPADES: Final = 3
SUITS: Final[tuple[int, ...]] = (CLUBS, DIAMONDS, HEARTS, SPADES)
NO_SUIT: Final = 4

RANK_LETTERS: Final = "-A23456789TJQK"
SUIT_LETTERS: Final = "CDHS"
SUIT_SYMBOLS: Final = "♣♦♥♠"
SUIT_NAMES: Final[tuple[str, ...]] = ("clubs", "diamonds", "hearts", "spades")
#: As they are printed on a card's corner.
RANK_LABELS: Final[tuple[str, ...]] = tuple([letter.replace("T", "10") for letter in RANK_LETTERS])
RANK_NAMES: Final[tuple[str, ...]] = (
    *("joker", "ace", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "jack", "queen", "king"),
)
RANK_PLURALS: Final = tuple("sixes" if name == "six" else f"{name}s" for name in RANK_NAMES)

#: A set of cards: the `bit` of each, or-ed together.
CardSet: TypeAlias = int
#: All 52. It is a literal, so that compiled code need not look it up.
EVERY_CARD: Final = 0xFFFFFFFFFFFFF


@final
class Card:
    """A card. Twins in a double deck are the same object, so compare with `is`."""

    def __init__(self, index: int, rank: int, suit: int, text: str) -> None:
        self.index: Final = index
        self.rank: Final = rank
        self.suit: Final = suit
        self.text: Final = text
        self.bit: Final[CardSet] = 1 << index
        self.ace_high: Final = KING + 1 if rank == ACE else rank
        self.is_red: Final = suit in (DIAMONDS, HEARTS)

    def is_among(self, cards: CardSet) -> bool:
        return self.bit & cards != 0

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[Any, ...]:
        return card_named, (self.text,)


JOKER: Final = Card(52, 0, NO_SUIT, "JK")
#: Stands in for every card that a seat does not know.
HIDDEN: Final = Card(53, 0, NO_SUIT, "??")

DECK: Final = tuple(
    Card((rank - 1) * 4 + suit, rank, suit, RANK_LETTERS[rank] + SUIT_LETTERS[suit])
    for rank in RANKS
    for suit in SUITS
)
DECK_WITH_JOKERS: Final[tuple[Card, ...]] = (*DECK, JOKER, JOKER)
_BY_INDEX: Final = [*DECK, JOKER, HIDDEN]
_BY_TEXT: Final = {card.text: card for card in _BY_INDEX}


def card_named(text: str) -> Card:
    """The card with this exact notation. `spelling` reads what people type."""
    return _BY_TEXT[text]


def card_of(rank: int, suit: int) -> Card:
    return DECK[(rank - 1) * 4 + suit]


def card_set(cards: Iterable[Card]) -> CardSet:
    bits = 0
    for card in cards:
        bits |= card.bit
    return bits


_ACES: Final[i64] = 0xF
_CLUBS: Final[i64] = 0x1111111111111


def of_rank(rank: int) -> CardSet:
    number: i64 = rank
    if not number:
        return JOKER.bit
    return _ACES << 4 * (number - 1)


def of_suit(suit: int) -> CardSet:
    number: i64 = suit
    return _CLUBS << number


def size_of(cards: i64) -> int:
    count: i64 = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


def count_by_rank(cards: list[Card]) -> list[int]:
    counts = [0] * (KING + 1)
    for card in cards:
        counts[card.rank] = counts[card.rank] + 1  # compiled, this is much quicker than +=
    return counts


def in_order(cards: Iterable[Card]) -> list[Card]:
    """By rank, ace first, and then by suit."""
    ordered = list(cards)
    last = 0
    for card in ordered:
        if card.index < last:
            indexes = [each.index for each in ordered]
            indexes.sort()
            return [_BY_INDEX[index] for index in indexes]
        last = card.index
    return ordered


def without(cards: Sequence[Card], removed: Sequence[Card]) -> list[Card]:
    """What is left when one copy of each removed card has gone. Its twin stays."""
    left = list(cards)
    for card in removed:
        left.remove(card)
    return left


def handfuls(cards: Sequence[Card], size: int) -> list[tuple[Card, ...]]:
    """Each way to choose this many of some sorted cards. Choosing a card's twin is not another way."""
    return list(dict.fromkeys(combinations(cards, size)))


def notation(cards: Iterable[Card]) -> str:
    return " ".join([card.text for card in cards])
