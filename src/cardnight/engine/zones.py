"""The places where cards lie. A game moves cards only through these, so every move has its witnesses."""

from collections.abc import Sequence
from typing import final

from cardnight.engine.cards import Card, CardSet
from cardnight.engine.events import EVERYONE, NOBODY, Inference, Sighting, Transfer, Viewers, includes
from cardnight.engine.journal import Journal


@final
class Zone:
    """A pile, a hand or a place for one card. `Tabletop` makes them."""

    def __init__(self, name: str, index: int, journal: Journal, viewers: Viewers) -> None:
        self.name = name
        self.index = index
        self._journal = journal
        #: Bottom first. Read it freely; change it only through the methods below.
        self.cards: list[Card] = []
        #: Who can see the cards now.
        self.viewers = viewers
        self.viewers_at_deal = viewers
        #: A hand is kept sorted, so that the places of its cards tell nothing.
        self.is_hand = False
        #: Whether the top card of a face-down pile is turned up between moves.
        self.shows_top = False
        #: The zone that those who cannot see this one take it to be a part of.
        self.cover = index

    def __len__(self) -> int:
        return len(self.cards)

    @property
    def top(self) -> Card:
        return self.cards[-1]

    def holds(self, card: Card) -> bool:
        return self._find(card) >= 0

    def missing(self, cards: Sequence[Card]) -> Card | None:
        """The first of these cards that is not here, or not as often as it is named."""
        for card in cards:
            if cards.count(card) > self.cards.count(card):
                return card
        return None

    def count_of(self, wanted: CardSet) -> int:
        count = 0
        for card in self.cards:
            if card.bit & wanted:
                count += 1
        return count

    def those_of(self, wanted: CardSet) -> list[Card]:
        return [card for card in self.cards if card.bit & wanted]

    def distinct_cards(self) -> list[Card]:
        return list(dict.fromkeys(self.cards))

    def is_visible_to(self, viewer: int) -> bool:
        return includes(self.viewers, viewer)

    def move(self, card: Card, to: "Zone") -> None:
        self._transfer(self._find(card), to, len(to.cards))

    def move_under(self, card: Card, to: "Zone") -> None:
        self._transfer(self._find(card), to, 0)

    def move_each(self, cards: Sequence[Card], to: "Zone") -> None:
        for card in cards:
            self.move(card, to)

    def move_top(self, to: "Zone") -> Card:
        return self._transfer(len(self.cards) - 1, to, len(to.cards))

    def move_top_under(self, to: "Zone") -> Card:
        return self._transfer(len(self.cards) - 1, to, 0)

    def move_bottom(self, to: "Zone") -> Card:
        return self._transfer(0, to, len(to.cards))

    def move_all(self, to: "Zone", start: int = 0) -> None:
        """Move the cards from position `start` up, keeping their order."""
        while len(self.cards) > start:
            self._transfer(start, to, len(to.cards))

    def reveal(self, viewers: Viewers = EVERYONE) -> None:
        """Show the zone until `conceal`, or to the end of the hand."""
        self.viewers = viewers
        self._journal.surprises += 1
        if self._journal.is_open:
            self._journal.events.append(Sighting(self.index, self.cards.copy(), viewers))

    def conceal(self) -> None:
        self.viewers = self.viewers_at_deal

    def turn_up_top(self) -> None:
        if self._journal.is_open and self.cards:
            self._journal.events.append(Sighting(self.index, [self.top], EVERYONE))

    def is_known_to_have(self, cards: CardSet) -> None:
        """State that play has just shown this hand to hold at least one of these cards."""
        if self._journal.is_open:
            self._journal.events.append(Inference(self.index, cards, True))

    def is_known_to_lack(self, cards: CardSet) -> None:
        """State that play has just shown this hand to hold none of these cards."""
        if self._journal.is_open:
            self._journal.events.append(Inference(self.index, cards, False))

    def _find(self, card: Card) -> int:
        for at in range(len(self.cards) - 1, -1, -1):
            if self.cards[at] is card:
                return at
        return -1

    def _transfer(self, at: int, to: "Zone", to_at: int) -> Card:
        if at < 0:
            raise LookupError(f"That card is not in {self.name}.")
        card = self.cards.pop(at)
        if to.is_hand:
            to_at = len(to.cards)
            while to_at and to.cards[to_at - 1].index > card.index:
                to_at -= 1
        to.cards.insert(to_at, card)
        journal = self._journal
        if journal.is_open:
            journal.events.append(Transfer(card, self.index, at, to.index, to_at, self.viewers | to.viewers))
            if self.viewers == NOBODY:
                journal.surprises += 1
        return card
