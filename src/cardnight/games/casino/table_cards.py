"""The cards in the middle of the table, loose and in piles, and which of them make groups for a value."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards.cards import DECK, KING, TEN, Card, card_set
from cardnight.engine.cards.sums import rank_sum, some_sets_adding_to, splits_into_sets, unions_of_sets
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase

#: With more ways than this of making one value, only some are listed as moves. The rest are legal too.
MOST_LISTED: Final = 100


class TableCards(Rules):
    """Each seat has its own places for piles, so a pile's place tells who owns it."""

    def __init__(self, setup: Setup, piles_each: int) -> None:
        super().__init__(setup, DECK)
        places = setup.players * piles_each
        #: The highest rank that has a number.
        self.highest = KING if setup.flag("royal") else TEN
        self.hands = self.a_hand_each()
        self.loose = self.face_up("loose")
        self.piles = [self.face_up(f"pile{place}") for place in range(places)]
        #: The value of the pile in each place, or 0 if there is none.
        self.values = [0] * places
        self.is_stacked = [False] * places

    def has_number(self, card: Card) -> bool:
        return card.rank <= self.highest

    def owner_of(self, place: int) -> int:
        return place % self.players

    def filled_places(self) -> list[int]:
        return [place for place, value in enumerate(self.values) if value]

    def owned_by(self, seat: int) -> list[int]:
        return [place for place, value in enumerate(self.values) if value and self.owner_of(place) == seat]

    def free_place(self, seat: int) -> int:
        return next(place for place in range(seat, len(self.piles), self.players) if not self.values[place])

    def places_among(self, cards: Sequence[Card]) -> list[int]:
        """The places of the piles that have any of these cards."""
        return [place for place in self.filled_places() if self.piles[place].holds_any(card_set(cards))]

    def builds_of(self, value: int) -> list[tuple[Card, ...]]:
        """The piles of this value that may be raised."""
        places = [place for place in self.filled_places() if not self.is_stacked[place]]
        return [tuple(self.piles[place].cards) for place in places if self.values[place] == value]

    def bases_for(self, value: int) -> list[tuple[Card, ...]]:
        """What a card can be built on to add this much to it: loose cards, or a pile."""
        return some_sets_adding_to(value, self.loose.cards, MOST_LISTED) + self.builds_of(value)

    def groups_for(
        self, value: int, loose: Sequence[Card], most: int = MOST_LISTED
    ) -> list[tuple[Card, ...]]:
        """Each way of choosing one or more groups for a value, from these cards and the piles."""
        if value > self.highest:
            return [(card,) for card in loose if card.rank == value]
        piles = [tuple(self.piles[place].cards) for place, worth in enumerate(self.values) if worth == value]
        return unions_of_sets(value, loose, most, piles)

    def naming_refusal(self, named: Sequence[Card]) -> Phrase | None:
        for card in named:
            if named.count(card) > 1:
                return Phrase("{card} is named twice.", card=card)
            if not self.loose.holds(card) and not self.places_among((card,)):
                return Phrase("{card} is not on the table.", card=card)
        for place in self.places_among(named):
            pile = tuple(self.piles[place].cards)
            if any(card not in named for card in pile):
                return Phrase("A pile is never split: {cards} go together.", cards=pile)
        return None

    def groups_refusal(self, value: int, cards: Sequence[Card]) -> Phrase | None:
        if not all(self.has_number(card) for card in cards):
            return Phrase("Face cards have no number: only another of the same rank takes one.")
        for place in self.places_among(cards):
            if self.values[place] != value:
                line = template("That pile counts only as {value}, and is never added to other cards.")
                return Phrase(line, value=self.values[place])
        loose = [card for card in cards if not self.places_among((card,))]
        if splits_into_sets(value, loose):
            return None
        line = template("{cards} cannot be split into groups that each make {value}.")
        if len(loose) == 1 or rank_sum(loose) < value:
            line = template("{cards} {count:makes|make} {sum}, not {value}.")
        return Phrase(line, cards=loose, count=len(loose), sum=rank_sum(loose), value=value)

    def collect(self, named: Sequence[Card], to: Zone) -> None:
        for place in self.places_among(named):
            if self.piles[place] is not to:
                self.piles[place].move_all(to)
            self.values[place] = 0
            self.is_stacked[place] = False
        self.loose.move_those(card_set(named), to)
