"""Dealing out the cards that a viewer has not placed, at random, in a way that fits what it knows."""

from typing import Final, Generic, TypeVar, final

from cardnight.engine.cards.cards import HIDDEN, in_order
from cardnight.engine.cards.pack import Copies, pack_of
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.knowledge import Knowledge
from cardnight.engine.rules.rules import Rules

R = TypeVar("R", bound=Rules)

_FRESH_DEALS: Final = 300
_SWAPS_WITHOUT_PROGRESS: Final = 600
_NO_SLOT: Final = -1


@final
class Sampler(Generic[R]):
    """Deals one position after another from what a viewer knows, each onto the same table."""

    def __init__(self, known: R, viewer: int, knowledge: Knowledge) -> None:
        self._known = known
        self._viewer = viewer
        self._table = known.without_cards()
        self._table.journal.is_watched = False
        self._deal = _Deal(self._table, knowledge)

    def deal(self, random: Random) -> R:
        """The known cards, and a possible card for each of the others. The next deal overwrites it."""
        table = self._table
        table.assume(self._known)
        for _ in range(_FRESH_DEALS):
            self._deal.afresh(random)
            if self._deal.mend():
                table.imagine(self._viewer, random)
                return table
        raise ValueError("No deal fits this view.")


@final
class _Deal:
    """A matching between the hidden slots, numbered from 0, and the unplaced cards of the pack."""

    def __init__(self, table: Rules, knowledge: Knowledge) -> None:
        self._table = table
        self._knowledge = knowledge
        self._random = Random(0, 0, 0, 0)
        self._cards = pack_of(table.deck).cards
        self._unplaced = [copy for copy in range(len(self._cards)) if knowledge.unplaced >> copy & 1]
        self._admits: list[Copies] = []
        self._zone_of: list[int] = []
        self._slots_in: list[list[int]] = [[] for _ in table.zones]
        for zone, slots in enumerate(knowledge.slots):
            for slot in slots:
                if slot.card is HIDDEN:
                    self._slots_in[zone].append(len(self._admits))
                    self._admits.append(slot.admits & knowledge.unplaced)
                    self._zone_of.append(zone)
        self._copy_in = [0] * len(self._admits)
        self._slot_of: list[int] = []
        alike: dict[Copies, list[int]] = {}
        for number, admits in enumerate(self._admits):
            alike.setdefault(admits, []).append(number)
        #: Slots that admit the same cards, with those cards; the fussiest first.
        self._kinds = [
            (alike[admits], [copy for copy in self._unplaced if admits >> copy & 1])
            for admits in sorted(alike, key=lambda admits: (admits.bit_count(), admits))
        ]

    def afresh(self, random: Random) -> None:
        """The fussiest slots draw first. While the slots' sets nest, every deal is equally likely."""
        self._slot_of = [_NO_SLOT] * len(self._cards)
        self._random = random
        for slots, copies in self._kinds:
            free = [copy for copy in copies if self._slot_of[copy] == _NO_SLOT]
            random.shuffle(free)
            for slot in slots:
                if free:
                    self._put(free.pop(), slot)
                elif not self._make_room(slot, set()):
                    raise ValueError("No deal fits this view.")
        for zone in range(len(self._slots_in)):
            self._lay_out(zone)

    def mend(self) -> bool:
        """Swap cards until the game finds no hand a misfit. False if that has stopped getting closer."""
        hands = [zone.index for zone in self._table.zones if zone.is_hand and self._slots_in[zone.index]]
        misfits = self._misfits(hands)
        swaps_left = _SWAPS_WITHOUT_PROGRESS
        while misfits and swaps_left:
            swaps_left -= 1
            slot = self._random.choice(self._slots_in[self._random.choice(misfits)])
            before = self._copy_in.copy()
            if self._trade(slot, self._random.below(len(self._admits))):
                now = self._misfits(hands)
                if len(now) > len(misfits):
                    self._go_back_to(before)
                    continue
                if len(now) < len(misfits):
                    swaps_left = _SWAPS_WITHOUT_PROGRESS
                misfits = now
        return not misfits

    def _misfits(self, hands: list[int]) -> list[int]:
        """Each hand, as many times over as it is far from fitting."""
        return [zone for zone in hands for _ in range(self._table.misfit(self._table.zones[zone]))]

    def _put(self, copy: int, slot: int) -> None:
        self._copy_in[slot] = copy
        self._slot_of[copy] = slot

    def _make_room(self, slot: int, tried: set[int]) -> bool:
        """Give the slot a card, moving others along if need be: an augmenting path."""
        copies = [copy for copy in self._unplaced if self._admits[slot] >> copy & 1]
        self._random.shuffle(copies)
        copies.sort(key=lambda copy: self._slot_of[copy] != _NO_SLOT)
        for copy in copies:
            if copy not in tried:
                tried.add(copy)
                if self._slot_of[copy] == _NO_SLOT or self._make_room(self._slot_of[copy], tried):
                    self._put(copy, slot)
                    return True
        return False

    def _trade(self, slot: int, other: int) -> bool:
        """Give the slot the other's card, if the deal can be made to fit round that."""
        before = self._copy_in.copy()
        wanted, spare = before[other], before[slot]
        zone = self._zone_of[slot]
        if zone == self._zone_of[other] or not self._admits[slot] >> wanted & 1:
            return False
        self._slot_of[spare] = _NO_SLOT
        self._put(wanted, slot)
        if self._admits[other] >> spare & 1:
            self._put(spare, other)
        elif not self._make_room(other, {self._copy_in[held] for held in self._slots_in[zone]}):
            self._go_back_to(before)
            return False
        self._lay_out_changes(before)
        return True

    def _go_back_to(self, copies: list[int]) -> None:
        before = self._copy_in.copy()
        for slot, copy in enumerate(copies):
            self._put(copy, slot)
        self._lay_out_changes(before)

    def _lay_out_changes(self, before: list[int]) -> None:
        for zone in {self._zone_of[slot] for slot, copy in enumerate(before) if copy != self._copy_in[slot]}:
            self._lay_out(zone)

    def _lay_out(self, index: int) -> None:
        dealt = [self._cards[self._copy_in[slot]] for slot in reversed(self._slots_in[index])]
        cards = [dealt.pop() if slot.card is HIDDEN else slot.card for slot in self._knowledge.slots[index]]
        zone = self._table.zones[index]
        zone.fill(in_order(cards) if zone.is_hand else cards)
