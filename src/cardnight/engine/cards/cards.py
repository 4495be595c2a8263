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
_ALONE: Final[list[tuple[Card, ...]]] = [(card,) for card in _BY_INDEX]
_BY_TEXT: Final = {card.text: card for card in _BY_INDEX}


def card_named(text: str) -> Card:
    """The card with this exact notation. `spelling` reads what people type."""
    return _BY_TEXT[text]


def card_of(rank: int, suit: int) -> Card:
    return DECK[(rank - 1) * 4 + suit]


def alone(card: Card) -> tuple[Card, ...]:
    return _ALONE[card.index]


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
    """The ranks' counts are added in place. A loop would cost more, as its length cannot be predicted."""
    counts = _counts_by_rank(cards)
    counts = (counts + (counts >> 4)) & 0x0F0F0F0F0F0F0F0F
    counts += counts >> 8
    counts += counts >> 16
    return (counts + (counts >> 32)) & 0x7F


def _counts_by_rank(cards: i64) -> i64:
    """In place of each rank's four bits, the number of them that are set."""
    pairs = cards - ((cards >> 1) & 0x5555555555555555)
    return (pairs & 0x3333333333333333) + ((pairs >> 2) & 0x3333333333333333)


def has_of_a_kind(cards: i64, size: i64) -> bool:
    """Whether there are this many, from 1 to 4, of some rank."""
    # Each count is raised by so much that it reaches 8 only if it was enough.
    return (_counts_by_rank(cards) + (8 - size) * _CLUBS) & (8 * _CLUBS) != 0


def lowest_index(cards: i64) -> i64:
    return size_of(~cards & (cards - 1))


def cards_in(cards: i64) -> list[Card]:
    """In order."""
    found: list[Card] = []
    while cards:
        found.append(_BY_INDEX[lowest_index(cards)])
        cards &= cards - 1
    return found


def ranks_in(cards: i64) -> list[int]:
    """From the ace up."""
    found: list[int] = []
    clubs = (cards | cards >> 1 | cards >> 2 | cards >> 3) & _CLUBS  # each card as the club of its rank
    while clubs:
        found.append(ACE + (lowest_index(clubs) >> 2))
        clubs &= clubs - 1
    return found


def rank_set_of(cards: i64) -> i64:
    """Bit `n` is set if there is a card of rank `n`."""
    ranks = (cards | cards >> 1 | cards >> 2 | cards >> 3) & _CLUBS
    # Each step closes the gaps between neighbouring groups of bits.
    ranks = (ranks | ranks >> 3) & 0x03030303030303
    ranks = (ranks | ranks >> 6) & 0x0F000F000F000F
    ranks = (ranks | ranks >> 12) & 0xFF000000FF
    return ((ranks | ranks >> 24) & 0xFFFF) << ACE


def count_by_rank(cards: list[Card]) -> list[int]:
    counts = [0] * (KING + 1)
    for card in cards:
        counts[card.rank] = counts[card.rank] + 1  # compiled, this is much quicker than +=
    return counts


def in_order(cards: Iterable[Card]) -> list[Card]:
    """By rank, ace first, and then by suit."""
    given = list(cards)
    bits: i64 = 0
    is_in_order = True
    for card in given:
        bit: i64 = card.bit
        is_in_order = is_in_order and bits < 2 * bit  # no higher card has come yet
        bits |= bit
    if is_in_order:
        return given
    if size_of(bits) == len(given):
        return cards_in(bits)
    indexes = [card.index for card in given]
    indexes.sort()
    return [_BY_INDEX[index] for index in indexes]


def without_twins(cards: list[Card]) -> list[Card]:
    """The first copy of each."""
    found: list[Card] = []
    seen = 0
    for card in cards:
        if not card.bit & seen:
            found.append(card)
            seen |= card.bit
    return found


def without(cards: Sequence[Card], removed: Sequence[Card]) -> list[Card]:
    """What is left when one copy of each removed card has gone. Its twin stays."""
    left = list(cards)
    for card in removed:
        left.remove(card)
    return left


def handfuls(cards: list[Card], size: int) -> list[tuple[Card, ...]]:
    """Each way to choose this many of some sorted cards. Choosing a card's twin is not another way."""
    if size > len(cards):
        return []
    if size == 1:
        return [alone(card) for card in without_twins(cards)]
    return list(dict.fromkeys(combinations(cards, size)))


def notation(cards: Iterable[Card]) -> str:
    return " ".join([card.text for card in cards])
