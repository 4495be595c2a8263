"""Roughly how likely each card is to be among the unknown cards of a hand."""

from typing import Final, final

from mypy_extensions import i64

from cardnight.engine.cards.cards import DECK, Card, CardSet
from cardnight.engine.cards.pack import Copies, how_many, pack_of
from cardnight.engine.knowledge.knowledge import Slot

_NO_CARDS: Final = {0}
#: 2 to the power of the 29 bits that a 64-bit float has more than a 32-bit one.
_SPARE_BITS: Final = 536_870_912.0


@final
class Group:
    """Cards that are equally likely. A hand has a few groups, so this is less work than going by cards."""

    def __init__(self, cards: i64, odds: float) -> None:
        self.cards = cards
        self.odds = odds


@final
class Odds:
    def __init__(self, deck: tuple[Card, ...]) -> None:
        self._pack: Final = pack_of(deck).cards
        self._is_one_deck: Final = self._pack == list(DECK)

    def groups(self, slots: list[Slot], unplaced: Copies) -> list[Group]:
        """Each unknown card is spread evenly over those that it could be. The sums can pass 1.

        Their last bits depend on the order of the set and on each rounding, and are part of a version.
        """
        groups: list[Group] = []
        for copies in _kinds(slots, unplaced):
            alike = 0
            for slot in slots:
                if slot.admits & unplaced == copies:
                    alike += 1
            share = alike / how_many(copies)
            if self._is_one_deck:
                self._add(groups, copies, share)
            else:
                for cards in self._layers(copies):
                    self._add(groups, cards, share)
        return groups

    def _add(self, groups: list[Group], cards: i64, share: float) -> None:
        for at in range(len(groups)):
            group = groups[at]
            if common := group.cards & cards:
                odds = _as_float32(group.odds) + share
                if common == group.cards:
                    group.odds = odds
                else:
                    group.cards ^= common
                    groups.append(Group(common, odds))
                cards ^= common
        if cards:
            groups.append(Group(cards, share))

    def _layers(self, copies: Copies) -> list[CardSet]:
        """The cards of which there is at least one copy here, then those with at least two, and so on."""
        layers = [0]
        as_bytes = copies.to_bytes(len(self._pack) // 8 + 1, "little")  # a large number is slow to shift
        for number, card in enumerate(self._pack):
            if as_bytes[number >> 3] >> (number & 7) & 1:
                at = 0
                while at < len(layers) and layers[at] & card.bit:
                    at += 1
                if at == len(layers):
                    layers.append(0)
                layers[at] |= card.bit
        return layers


def _kinds(slots: list[Slot], unplaced: Copies) -> set[Copies]:
    """Slots that are alike lie together, and passing over them is much quicker than hashing them."""
    kinds: set[Copies] = set()
    last = -1
    for slot in slots:
        if slot.admits & unplaced != last:
            last = slot.admits & unplaced
            kinds.add(last)
    return kinds - _NO_CARDS


def _as_float32(odds: float) -> float:
    """Rounded by adding a number so large that the spare bits fall off. Odds that pass 1 need not be."""
    leading_bit = 1.0
    while leading_bit > odds:
        leading_bit /= 2
    large = leading_bit * _SPARE_BITS
    return odds + large - large
