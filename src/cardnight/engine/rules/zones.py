"""The places where cards lie. A game moves cards only through these, so every move has its witnesses."""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64

from cardnight.engine.cards.cards import (
    EVERY_CARD,
    HIDDEN,
    Card,
    CardSet,
    alone,
    cards_in,
    has_of_a_kind,
    rank_set_of,
    ranks_in,
    size_of,
    without_twins,
)
from cardnight.engine.journal.journal import Journal
from cardnight.engine.journal.trail import (
    EVERYONE,
    NOBODY,
    Exclusion,
    Inference,
    Sighting,
    Transfer,
    Viewers,
    includes,
)

_NO_JOURNAL: Final = Journal()
_NO_JOURNAL.is_watched = False
_ONLY_FOR_READING: Final = "A view's position is only for reading: play on a copy of it, or a sample."
_NO_CARDS: Final[tuple[Card, ...]] = ()
_NO_SETS: Final[tuple[list[Card], ...]] = ()


@final
class Zone:
    """A pile, a hand or a place for one card. `Tabletop` makes them."""

    def __init__(
        self, name: str, index: int, journal: Journal, viewers: Viewers, has_twins: bool, cards: list[Card]
    ) -> None:
        self.name = name
        self.index = index
        self._journal = journal
        #: Bottom first. Read it freely; change it only through the methods below.
        self.cards = cards
        #: The same cards as a set.
        self.bits: CardSet = 0
        self._has_twins = has_twins
        #: Who can see the cards now.
        self.viewers = viewers
        self.viewers_at_deal = viewers
        #: A hand is kept sorted, so that the places of its cards tell nothing.
        self.is_hand = False
        #: Whether the top card of a face-down pile is turned up between moves.
        self.shows_top = False
        #: For a `secret_part`, the index of the hand that it seems to be in; otherwise its own index.
        self.cover: i64 = index
        #: In a view, the slots that it was made from. Views share such a zone, so it cannot be changed.
        self.source: object = None

    def __len__(self) -> int:
        return len(self.cards)

    @property
    def top(self) -> Card:
        return self.cards[-1]

    @property
    def is_face_up(self) -> bool:
        return self.viewers == EVERYONE

    def holds(self, card: Card) -> bool:
        return self.bits & card.bit != 0

    def holds_any(self, wanted: CardSet) -> bool:
        return self.bits & wanted != 0

    def missing(self, cards: Sequence[Card]) -> Card | None:
        """The first of these cards that is not here, or not as often as it is named."""
        named = 0
        for card in cards:
            if not self.holds(card) or (named & card.bit and cards.count(card) > self.cards.count(card)):
                return card
            named |= card.bit
        return None

    def count_of(self, wanted: CardSet) -> int:
        here = self.bits & wanted
        if not here or not (self._has_twins or here & HIDDEN.bit):
            return size_of(here)
        count = 0
        for card in self.cards:
            if card.bit & here:
                count += 1
        return count

    def those_of(self, wanted: CardSet) -> list[Card]:
        here = self.bits & wanted
        if not here or self._is_its_set():
            return cards_in(here)
        return [card for card in self.cards if card.bit & here]

    def distinct_cards(self) -> list[Card]:
        return without_twins(self.cards)

    def ranks(self) -> list[int]:
        """The ranks that are here, from the ace up. Jokers and hidden cards have none."""
        return ranks_in(self.bits)

    def rank_set(self) -> i64:
        """The same ranks as a set of numbers, for `Verb.pairs`."""
        return rank_set_of(self.bits)

    def sets_of(self, size: int) -> tuple[list[Card], ...]:
        """Each run of this many cards of one rank, from the bottom. In a hand, that is every set."""
        if not self._has_twins and not has_of_a_kind(self.bits, size):
            return _NO_SETS
        found: list[list[Card]] = []
        cards, at = self.cards, 0
        while at + size <= len(cards):
            if cards[at].rank == cards[at + size - 1].rank and cards[at].rank:
                found.append(cards[at : at + size])
                at += size
            else:
                at += 1
        return tuple(found)

    def surplus_over(self, most: int) -> int:
        """How many cards a hand must lose to have no more than this many of any rank."""
        cards = self.cards
        return len([at for at in range(most, len(cards)) if cards[at].rank == cards[at - most].rank])

    def is_visible_to(self, viewer: int) -> bool:
        return includes(self.viewers, viewer)

    def fill(self, cards: list[Card]) -> None:
        """Set out a position. Nobody witnesses this, so it is no way to make a move."""
        if self.source is not None:
            raise RuntimeError(_ONLY_FOR_READING)
        bits: i64 = 0
        for card in cards:
            bits |= card.bit
        self.cards, self.bits = cards, bits

    def seen_as(self, cards: list[Card], bits: CardSet, source: object) -> "Zone":
        """A zone for views, which is like this one but for its cards."""
        twin = Zone(self.name, self.index, _NO_JOURNAL, self.viewers_at_deal, self._has_twins, cards)
        twin.bits, twin.source, twin.viewers = bits, source, self.viewers
        twin.is_hand, twin.shows_top, twin.cover = self.is_hand, self.shows_top, self.cover
        return twin

    def assume(self, other: "Zone") -> None:
        if self.source is not None:
            raise RuntimeError(_ONLY_FOR_READING)
        if self.cards or other.cards:
            self.cards, self.bits = other.cards.copy(), other.bits
        self.viewers = other.viewers

    def move(self, card: Card, to: "Zone") -> None:
        self._transfer(self._find(card), to, len(to.cards))

    def move_under(self, card: Card, to: "Zone") -> None:
        self._transfer(self._find(card), to, 0)

    def move_each(self, cards: Sequence[Card], to: "Zone") -> None:
        for card in cards:
            self.move(card, to)

    def move_top(self, to: "Zone", in_view_of: Viewers = NOBODY) -> Card:
        return self._transfer(len(self.cards) - 1, to, len(to.cards), in_view_of)

    def move_top_under(self, to: "Zone") -> Card:
        return self._transfer(len(self.cards) - 1, to, 0)

    def move_all(self, to: "Zone", start: int = 0) -> None:
        """Move the cards from position `start` up, keeping their order."""
        while len(self.cards) > start:
            self._transfer(start, to, len(to.cards))

    def move_all_but_top(self, to: "Zone") -> None:
        """In no particular order, for a shuffle."""
        if self._journal.is_watched or to.is_hand:
            while len(self.cards) > 1:
                self._transfer(len(self.cards) - 2, to, len(to.cards))
        else:  # the same order, all at once
            to.fill(to.cards + self.cards[-2::-1])
            self.fill(self.cards[-1:])

    def move_those(self, wanted: CardSet, to: "Zone", in_view_of: Viewers = NOBODY) -> tuple[Card, ...]:
        """Move every one of these cards, perhaps showing them on the way, and say which there were."""
        moved = _NO_CARDS
        at: i64 = 0
        while self.bits & wanted:
            while not self.cards[at].bit & wanted:
                at += 1
            moved += alone(self._transfer(at, to, len(to.cards), in_view_of))
        return moved

    def reveal(self, viewers: Viewers = EVERYONE) -> None:
        """Show the zone until `conceal`, or to the end of the hand."""
        if self.source is not None:
            raise RuntimeError(_ONLY_FOR_READING)
        self.viewers = viewers
        self._journal.surprises += 1
        if self._journal.is_watched:
            self._journal.add_trace(Sighting(self.index, self.cards.copy(), viewers))

    def reveal_to(self, seat: int) -> None:
        self.reveal(1 << seat)

    def conceal(self) -> None:
        self.viewers = self.viewers_at_deal

    def turn_up_top(self) -> None:
        if self._journal.is_watched and self.cards:
            self._journal.add_trace(Sighting(self.index, [self.top], EVERYONE))

    def is_known_to_have(self, cards: CardSet) -> None:
        """State that play has just shown this hand to hold at least one of these cards."""
        if self._journal.is_watched:
            self._journal.add_trace(Inference(self.index, cards, True))

    def is_known_to_lack(self, cards: CardSet) -> None:
        """State that play has just shown this hand to hold none of these cards."""
        if self._journal.is_watched:
            self._journal.add_trace(Inference(self.index, cards, False))

    def top_is_known_not_to_be(self, cards: CardSet) -> None:
        """State that everyone can tell that the top card of this face-down pile is none of these."""
        if self._journal.is_watched:
            self._journal.add_trace(Exclusion(self.index, cards))

    def _is_its_set(self) -> bool:
        """Whether `bits` tells all about `cards`: they are in order, and no two are alike."""
        return self.is_hand and not (self._has_twins or self.holds(HIDDEN))

    def _find(self, card: Card) -> i64:
        cards = self.cards
        at: i64 = len(cards) - 1
        while at >= 0 and cards[at] is not card:
            at -= 1
        return at

    def _transfer(self, at: i64, to: "Zone", to_at: i64, in_view_of: Viewers = NOBODY) -> Card:
        if at < 0:
            raise LookupError(f"That card is not in {self.name}.")
        if self.source is not None:
            raise RuntimeError(_ONLY_FOR_READING)
        card = self.cards.pop(at)
        bit: i64 = card.bit
        if not (self._has_twins or card is HIDDEN) or self._find(card) < 0:
            self.bits = bit ^ self.bits
        others = to.cards
        there: i64 = to.bits
        if to.is_hand:
            if self._has_twins or there > EVERY_CARD:
                to_at = len(others)
                while to_at and others[to_at - 1].index > card.index:
                    to_at -= 1
            else:
                to_at = size_of(there & (bit - 1))
        if to_at == len(others):
            others.append(card)
        else:
            others.insert(to_at, card)
        to.bits = there | bit
        journal = self._journal
        if journal.is_watched:
            viewers = self.viewers | to.viewers | in_view_of
            journal.add_trace(Transfer(card, self.index, at, to.index, to_at, viewers))
            if self.viewers == NOBODY:
                journal.surprises += 1
        return card


def arrangement_of(zones: list[Zone]) -> int:
    """A number that comes out the same only when these zones have the same cards in the same order."""
    places: list[int] = []
    for zone in zones:
        places += [card.index + 1 for card in zone.cards]
        places.append(0)
    return int.from_bytes(bytes(places), "big")
