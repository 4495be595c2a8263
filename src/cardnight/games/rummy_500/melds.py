"""Sets and runs as they lie on the table: which ones some cards make, and what each can take next."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, final

from cardnight.engine.cards.cards import (
    ACE,
    DECK,
    EVERY_CARD,
    JOKER,
    KING,
    NO_SUIT,
    RANKS,
    SUITS,
    Card,
    CardSet,
    card_of,
    card_set,
    in_order,
    of_rank,
)
from cardnight.engine.cards.meld_masks import MELDS, SMALLEST_MELD, completing, pairing
from cardnight.engine.words.phrases import Phrase

#: The highest number that a lay-off can name. It takes 105 cards of 108 to make one more meld.
MOST_MELDS: Final = 2 * len(DECK) // SMALLEST_MELD
#: The `low` of a meld that is no run.
SET: Final = 0
_HIGH_ACE: Final = KING + 1
#: Each suit in order, with its ace at both ends.
_LINES: Final = [[card_of(rank, suit) for rank in (*RANKS, ACE)] for suit in SUITS]


@final
class Meld:
    """It is never changed. A run's `low` is the rank of its first card, which fixes what its jokers are.

    A joker in a set has no suit, so any suit that is not there can still be added.
    """

    def __init__(self, cards: tuple[Card, ...], low: int) -> None:
        self.cards: Final = cards
        self.low: Final = low
        self.is_set: Final = low == SET
        #: Every meld has a card that is not a joker.
        self.natural: Final = next(card for card in cards if card is not JOKER)
        self._below, self._above = self._further(-1), self._further(1)
        self._two_below, self._two_above = self._further(-2), self._further(2)
        ends = self._below | self._above
        if self.is_set and len(cards) < len(SUITS):
            ends = of_rank(self.natural.rank) & ~card_set(cards)
        #: The cards, other than jokers, that could be laid off on it.
        self.ends: Final[CardSet] = ends
        self.takes: Final[CardSet] = ends | JOKER.bit if ends else 0

    def _further(self, steps: int) -> CardSet:
        """The card so many steps beyond an end of a run, if it could grow that far."""
        place = self.low + steps + (len(self.cards) - 1 if steps > 0 else 0)
        if self.is_set or len(self.cards) + abs(steps) > KING or not ACE <= place <= _HIGH_ACE:
            return 0
        return _LINES[self.natural.suit][place - ACE].bit

    def stands_for(self, at: int) -> tuple[int, int]:
        """The rank and suit of the card in this place."""
        if self.is_set:
            return self.natural.rank, NO_SUIT
        return _LINES[self.natural.suit][self.low + at - ACE].rank, self.natural.suit

    def name(self) -> Phrase:
        if self.is_set:
            return Phrase("{rank:ranks}", rank=self.natural.rank)
        line, first = _LINES[self.natural.suit], self.low - ACE
        return Phrase("{low} to {high}", low=line[first], high=line[first + len(self.cards) - 1])

    def with_card(self, card: Card) -> list["Meld"]:
        """What laying this off could make. An ace that fits both ends goes high, where it may score more."""
        if not card.bit & self.takes:
            return []
        fits = EVERY_CARD if card is JOKER else card.bit
        grown: list[Meld] = []
        if fits & self._below & ~self._above:
            grown.append(Meld((card, *self.cards), self.low - 1))
        if self.is_set or fits & self._above:
            grown.append(Meld((*self.cards, card), self.low))
        return grown

    def within_reach(self, held: CardSet) -> CardSet:
        """The cards that it would take, at once or after one of those held."""
        below = self._two_below if held & (self._below | JOKER.bit) else 0
        return self.takes | below | (self._two_above if held & (self._above | JOKER.bit) else 0)


_WITHOUT_JOKERS: Final = {
    bits: Meld(cards, SET if cards[0].rank == cards[1].rank else cards[0].rank)
    for bits, cards in MELDS.items()
}


#: The same few are asked for again and again in a hand.
joker_meld: Final = lru_cache(maxsize=1000)(Meld)


def natural_meld(cards: list[Card], bits: CardSet) -> Meld:
    """A meld that has no joker. A whole suit is the only one whose cards could lie in two ways."""
    return Meld(tuple(cards), cards[0].rank) if len(cards) == KING else _WITHOUT_JOKERS[bits]


def melds_of(cards: Sequence[Card]) -> list[Meld]:
    """Each meld that just these cards make. Only with jokers can there be several."""
    bits = card_set(cards)
    if not bits & JOKER.bit:
        meld = _WITHOUT_JOKERS.get(bits)
        return [] if meld is None or len(meld.cards) != len(cards) else [meld]
    naturals = [card for card in cards if card is not JOKER]
    if not naturals or len(set(naturals)) < len(naturals) or not SMALLEST_MELD <= len(cards) <= KING:
        return []
    is_set = len(cards) <= len(SUITS) and not bits & EVERY_CARD & ~of_rank(naturals[0].rank)
    sets = [Meld(tuple(in_order(cards)), SET)] if is_set else []
    return _runs(bits, naturals[0].suit, len(naturals), len(cards)) + sets


def _runs(held: CardSet, suit: int, naturals: int, length: int) -> list[Meld]:
    """With jokers in the gaps. A whole suit has its ace high."""
    filled = [card if card.bit & held else JOKER for card in _LINES[suit]]
    runs: list[Meld] = []
    for start in range(int(length == KING), len(filled) - length + 1):
        run = filled[start : start + length]
        if length - run.count(JOKER) == naturals:
            runs.append(Meld(tuple(run), start + ACE))
    return runs


def playable(hand: list[Card], melds: list[Meld]) -> CardSet:
    """Those of the cards that could be got onto the table with the help of the others.

    A card goes in a new meld, or on an old one, perhaps after one card that bridges the gap. A longer
    bridge need not be tried, because it would make a new meld with the card.
    """
    held = card_set(hand)
    in_reach = completing(held)
    if held & JOKER.bit:
        helped = held & (EVERY_CARD if hand.count(JOKER) > 1 else pairing(held))
        in_reach |= helped | JOKER.bit if helped else 0
    for meld in melds:
        in_reach |= meld.within_reach(held)
    return held & in_reach


def fits_any(card: Card, melds: list[Meld]) -> bool:
    return any(card.bit & meld.takes for meld in melds)


def is_stranded(barred: Card, hand: list[Card], melds: list[Meld]) -> bool:
    """Whether a hand is nothing but the card that it may not discard, with nowhere to lay it."""
    return 0 < hand.count(barred) == len(hand) and not fits_any(barred, melds)


def cards_short(card: Card, hand: list[Card], melds: list[Meld]) -> int:
    """How many more cards a hand would need to get this one of its cards onto the table."""
    if card.bit & playable(hand, melds):
        return 0
    helpers = [other for other in DECK if card is JOKER or other.rank == card.rank or other.suit == card.suit]
    return 1 if any(card.bit & playable([*hand, helper], melds) for helper in helpers) else 2
