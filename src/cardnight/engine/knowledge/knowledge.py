"""What one viewer knows of where the cards are, built up from the part of the trail that it witnessed.

Each card on the table is a `Slot`: a known card, or the set of cards that it could be. A deal *fits*
when every unplaced card can be given a slot of its own that admits it. Every step below keeps the
true deal fitting; where the exact truth cannot be put in slots, it is the slots that are widened.
"""

from typing import Any, Final, final

from cardnight.engine.cards.cards import DECK_WITH_JOKERS, HIDDEN, Card
from cardnight.engine.cards.pack import Copies, Pack, lowest, pack_of
from cardnight.engine.journal.trail import (
    Exclusion,
    Inference,
    Outset,
    Shuffle,
    Sighting,
    Trace,
    Transfer,
    includes,
)
from cardnight.engine.rules.tabletop import Tabletop
from cardnight.engine.rules.zones import Zone


@final
class Slot:
    """Never changed, so that copies of a `Knowledge` can share it."""

    def __init__(self, card: Card, admits: Copies) -> None:
        self.card: Final = card
        #: The cards that a hidden one could be. It may include some that have since been placed.
        self.admits: Final = admits

    def __reduce__(self) -> tuple[Any, ...]:
        return Slot, (self.card, self.admits)


_KNOWN: Final = [Slot(card, 0) for card in DECK_WITH_JOKERS]


def known(card: Card) -> Slot:
    return _KNOWN[card.index]


@final
class Knowledge:
    """A viewer's slots, zone by zone, once it has read `traces_read` traces of the journal's `page`."""

    def __init__(self, slots: list[list[Slot]], unplaced: Copies, page: int, traces_read: int) -> None:
        self.slots = slots
        self.unplaced = unplaced
        self.page = page
        self.traces_read = traces_read

    def __reduce__(self) -> tuple[Any, ...]:
        return Knowledge, (self.slots, self.unplaced, self.page, self.traces_read)


NOTHING: Final = Knowledge([], 0, -1, 0)


def caught_up(before: Knowledge, table: Tabletop, viewer: int) -> Knowledge:
    """What the viewer knows now, from where `before` left off."""
    journal = table.journal
    traces = journal.trail.since(before.traces_read if before.page == journal.page else 0)
    if not traces:
        return before
    witness = _Witness(before, table, viewer)
    for trace in traces:
        witness.observe(trace)
    witness.sort_hands()
    return Knowledge(witness.slots, witness.unplaced, journal.page, journal.trail.length)


def zone_as_seen(zone: Zone, viewer: int) -> int:
    return zone.index if zone.is_visible_to(viewer) else zone.cover


@final
class _Witness:
    def __init__(self, before: Knowledge, table: Tabletop, viewer: int) -> None:
        self.slots = [slots.copy() for slots in before.slots]
        self.unplaced = before.unplaced
        self._viewer = viewer
        self._pack: Pack = pack_of(table.deck)
        self._is_hand = [zone.is_hand for zone in table.zones]
        self._as_seen = [zone_as_seen(zone, viewer) for zone in table.zones]

    def observe(self, trace: Trace) -> None:
        if isinstance(trace, Transfer):
            self._transfer(trace)
        elif isinstance(trace, Sighting):
            if includes(trace.viewers, self._viewer):
                self._sight(trace.zone, trace.cards)
        elif isinstance(trace, Inference):
            self._infer(trace)
        elif isinstance(trace, Exclusion):
            self._exclude(self.slots[trace.zone], self._pack.copies_in(trace.cards))
        elif isinstance(trace, Shuffle):
            self._mix(self.slots[trace.zone])
        elif isinstance(trace, Outset):
            self._begin(trace)

    def sort_hands(self) -> None:
        for zone, slots in enumerate(self.slots):
            if self._is_hand[zone] and not self._is_sorted(slots):
                slots.sort(key=lambda slot: (slot.card.index, slot.admits & self.unplaced))

    def _is_sorted(self, slots: list[Slot]) -> bool:
        """Most hands are as they were, and looking is much quicker than sorting."""
        for at in range(1, len(slots)):
            first, second = slots[at - 1], slots[at]
            if first.card.index > second.card.index or (
                first.card is second.card and first.admits & self.unplaced > second.admits & self.unplaced
            ):
                return False
        return True

    def _begin(self, outset: Outset) -> None:
        self.unplaced = self._pack.everything
        anything = Slot(HIDDEN, self.unplaced)
        self.slots = [[] for _ in outset.cards]
        for zone, cards in enumerate(outset.cards):
            self.slots[self._as_seen[zone]] += [anything] * len(cards)
        for zone, cards in enumerate(outset.cards):
            if includes(outset.viewers[zone], self._viewer):
                self._sight(zone, cards)

    def _transfer(self, trace: Transfer) -> None:
        source, target = self._as_seen[trace.source], self._as_seen[trace.target]
        if source == target and trace.source != trace.target:
            return
        slots = self.slots[source]
        seen = includes(trace.viewers, self._viewer)
        if not self._is_hand[source]:
            slot = slots.pop(trace.source_at)
            if seen:
                slot = self._identify(slot, trace.card)
        elif seen:
            slot = self._take_from_hand(slots, trace.card)
        else:
            self._mix(slots)
            slot = slots.pop()
        self.slots[target].insert(0 if self._is_hand[target] else trace.target_at, slot)

    def _sight(self, zone: int, cards: list[Card]) -> None:
        slots = self.slots[zone]
        if self._is_hand[zone]:
            self.slots[zone] = [self._take_from_hand(slots, card) for card in cards]
            return
        for at, card in enumerate(cards, len(slots) - len(cards)):
            slots[at] = self._identify(slots[at], card)

    def _infer(self, trace: Inference) -> None:
        slots = self.slots[trace.zone]
        copies = self._pack.copies_in(trace.cards)
        if not trace.holds_one:
            slots[:] = [
                Slot(HIDDEN, slot.admits & ~copies) if slot.admits & copies else slot for slot in slots
            ]
        elif not any(self._is_surely_among(slot, trace.cards, copies) for slot in slots):
            slots.append(self._single_out(slots, copies))

    def _exclude(self, slots: list[Slot], copies: Copies) -> None:
        if slots[-1].card is HIDDEN:
            slots[-1] = Slot(HIDDEN, slots[-1].admits & ~copies)

    def _is_surely_among(self, slot: Slot, cards: int, copies: Copies) -> bool:
        if slot.card is HIDDEN:
            return not slot.admits & self.unplaced & ~copies
        return bool(slot.card.bit & cards)

    def _take_from_hand(self, slots: list[Slot], card: Card) -> Slot:
        for at, slot in enumerate(slots):
            if slot.card is card:
                return slots.pop(at)
        return self._identify(self._single_out(slots, self._pack.copies_of(card)), card)

    def _single_out(self, slots: list[Slot], copies: Copies) -> Slot:
        """Take out of a hand the slot that holds one of these cards, not knowing which slot that is.

        The narrowest goes. If it was really another, then the narrowest's card is still in the hand,
        so the others must admit it; as a rule they already do.
        """
        copies &= self.unplaced
        fitting = [at for at, slot in enumerate(slots) if slot.admits & copies]
        narrowest = min(fitting, key=lambda at: _width(slots[at].admits & self.unplaced))
        displaced = slots[narrowest].admits & self.unplaced
        reach = 0
        for at in fitting:
            reach |= slots[at].admits
            if displaced & ~slots[at].admits:
                slots[at] = Slot(HIDDEN, slots[at].admits | displaced)
        del slots[narrowest]
        return Slot(HIDDEN, reach & copies)

    def _identify(self, slot: Slot, card: Card) -> Slot:
        if slot.card is not HIDDEN:
            return slot
        twins = slot.admits & self.unplaced & self._pack.copies_of(card)
        placed = lowest(twins)
        # It could have been a twin from elsewhere, so wherever this one might have been, that one may be.
        if stand_ins := self._one_of_each_kind(twins) & ~placed:
            for slots in self.slots:
                for at, other in enumerate(slots):
                    if other.admits & placed:
                        slots[at] = Slot(HIDDEN, other.admits | stand_ins)
        self.unplaced &= ~placed
        return known(card)

    def _one_of_each_kind(self, twins: Copies) -> Copies:
        """Twins that every slot treats alike are one kind, and the lowest stands for them."""
        if twins == lowest(twins):
            return twins
        kinds = [twins]
        for admitted in {slot.admits & twins for slots in self.slots for slot in slots}:
            kinds = [part for kind in kinds for part in (kind & admitted, kind & ~admitted) if part]
        return sum([lowest(kind) for kind in kinds])

    def _mix(self, mixed: list[Slot]) -> None:
        """Lose track of which of these slots is which."""
        if len(mixed) < 2:
            return
        pooled = lost = 0
        for slot in mixed:
            if slot.card is HIDDEN:
                pooled |= slot.admits & self.unplaced
            else:
                lost |= lowest(self._pack.copies_of(slot.card) & ~self.unplaced & ~lost)
        if lost:
            for slots in self.slots:
                slots[:] = [
                    Slot(HIDDEN, slot.admits & ~lost) if slot.admits & lost else slot for slot in slots
                ]
            self.unplaced |= lost
        mixed[:] = [Slot(HIDDEN, pooled | lost)] * len(mixed)


def _width(copies: Copies) -> tuple[int, int]:
    return copies.bit_count(), copies
