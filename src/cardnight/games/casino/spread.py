"""The cards in the middle of the table, loose and in piles, and which of them make groups for a value."""

from collections.abc import Sequence

from cardnight.engine.cards.cards import DECK, KING, TEN, Card, CardSet, card_set, of_rank
from cardnight.engine.cards.sums import rank_sum
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import show, show_all
from cardnight.games.casino.groups import hauls_for, splits_into_groups


class Spread(Rules):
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

    def places_of(self, seat: int) -> range:
        return range(seat, len(self.piles), self.players)

    def filled_places(self) -> list[int]:
        return [place for place, value in enumerate(self.values) if value]

    def owned_by(self, seat: int) -> list[int]:
        return [place for place, value in enumerate(self.values) if value and place % self.players == seat]

    def places_among(self, cards: Sequence[Card]) -> list[int]:
        """The places of the piles that these cards touch."""
        named = card_set(cards)
        return [place for place, pile in enumerate(self.piles) if pile.bits & named]

    def cards_among(self, chosen: CardSet) -> list[Card]:
        cards = self.loose.those_of(chosen)
        for pile in self.piles:
            if pile.bits & chosen:
                cards += pile.those_of(chosen)
        return cards

    def builds_of(self, value: int) -> list[CardSet]:
        """The piles of this value that may be raised."""
        return [
            self.piles[place].bits
            for place, worth in enumerate(self.values)
            if worth and worth == value and not self.is_stacked[place]
        ]

    def hauls(self, value: int, loose: Sequence[Card]) -> list[CardSet]:
        """Each way of choosing one or more groups for a value, from these cards and the piles."""
        if value > self.highest:
            return [card.bit for card in loose if card.bit & of_rank(value)]
        hauls = hauls_for(value, loose)
        for place, worth in enumerate(self.values):
            if worth == value:
                pile = self.piles[place].bits
                hauls += [pile, *[haul | pile for haul in hauls]]
        return hauls

    def naming_refusal(self, named: Sequence[Card]) -> str | None:
        for card in named:
            if named.count(card) > 1:
                return f"{show(card)} is named twice."
            if not self.loose.holds(card) and not self.places_among((card,)):
                return f"{show(card)} is not on the table."
        for place in self.places_among(named):
            pile = self.piles[place]
            if pile.count_of(card_set(named)) < len(pile):
                return f"A pile is never split: {show_all(pile.cards)} go together."
        return None

    def groups_refusal(self, value: int, cards: Sequence[Card]) -> str | None:
        if not all(self.has_number(card) for card in cards):
            return "Face cards have no number: only another of the same rank takes one."
        for place in self.places_among(cards):
            if self.values[place] != value:
                return f"That pile counts only as {self.values[place]}, and is never added to other cards."
        loose = [card for card in cards if not self.places_among((card,))]
        if splits_into_groups(loose, value):
            return None
        if len(loose) == 1 or rank_sum(loose) < value:
            return f"{show_all(loose)} make{'s' * (len(loose) == 1)} {rank_sum(loose)}, not {value}."
        return f"{show_all(loose)} cannot be split into groups that each make {value}."

    def collect(self, named: Sequence[Card], to: Zone) -> None:
        for place in self.places_among(named):
            if self.piles[place] is not to:
                self.piles[place].move_all(to)
            self.values[place] = 0
            self.is_stacked[place] = False
        self.loose.move_each(self.loose.those_of(card_set(named)), to)
