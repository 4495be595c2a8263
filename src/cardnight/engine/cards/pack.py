"""The physical cards of a game, numbered so that twins can be told apart when counting them."""

from functools import cache
from typing import Final, TypeAlias, final

from cardnight.engine.cards.cards import DECK, EVERY_CARD, HIDDEN, Card, CardSet, in_order, size_of

#: A set of physical cards: bit `n` is `Pack.cards[n]`.
Copies: TypeAlias = int


@final
class Pack:
    def __init__(self, deck: tuple[Card, ...]) -> None:
        self.cards = in_order(deck)
        self.everything: Copies = (1 << len(deck)) - 1
        self._copies: list[Copies] = [0] * (HIDDEN.index + 1)
        for number, card in enumerate(self.cards):
            self._copies[card.index] |= 1 << number
        self._is_one_deck = self.cards == list(DECK)
        self._spread: dict[CardSet, Copies] = {}

    def copies_of(self, card: Card) -> Copies:
        return card.bit & EVERY_CARD if self._is_one_deck else self._copies[card.index]

    def copies_in(self, cards: CardSet) -> Copies:
        if self._is_one_deck:
            return cards & EVERY_CARD
        if cards not in self._spread:
            self._spread[cards] = sum([self._copies[at] for at in range(HIDDEN.index) if cards >> at & 1])
        return self._spread[cards]


_ONE_DECK: Final = Pack(DECK)
_pack_of: Final = cache(Pack)


def pack_of(deck: tuple[Card, ...]) -> Pack:
    """Most games are spared the cache, which has to hash every card."""
    return _ONE_DECK if deck is DECK else _pack_of(deck)


def how_many(copies: Copies) -> int:
    return size_of(copies) if copies <= EVERY_CARD else copies.bit_count()


def lowest(copies: Copies) -> Copies:
    return copies & -copies
