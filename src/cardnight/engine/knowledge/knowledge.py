"""What one viewer knows of where the cards are, built up from the part of the trail that it witnessed.

Each card on the table is a `Slot`: a known card, or the set of cards that it could be. A deal *fits*
when every unplaced card can be given a slot of its own that admits it. Every step below keeps the
true deal fitting; where the exact truth cannot be put in slots, it is the slots that are widened.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from cardnight.engine.cards.cards import DECK_WITH_JOKERS, HIDDEN, Card, in_order
from cardnight.engine.cards.pack import Copies, Pack, how_many, lowest, pack_of
from cardnight.engine.journal.trail import (
    Exclusion,
    Inference,
    Outset,
    Shuffle,
    Sighting,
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
        self.bit: Final[i64] = card.bit

    def __reduce__(self) -> tuple[Any, ...]:
        return Slot, (self.card, self.admits)


_KNOWN: Final = [Slot(card, 0) for card in DECK_WITH_JOKERS]
_NO_ZONES: Final[list[Zone]] = []


def known(card: Card) -> Slot:
    return _KNOWN[card.index]


@final
class Knowledge:
    """A viewer's slots, zone by zone, once it has read `traces_read` traces of the journal's `page`.

    Its lists are never changed, since later ones share them. In a hand the known cards come first, in
    order, and then the hidden ones by what they could be.
    """

    def __init__(self, slots: list[list[Slot]], unplaced: Copies, page: int, traces_read: int) -> None:
        self.slots = slots
        self.unplaced = unplaced
        self.page = page
        self.traces_read = traces_read
        #: Those of the viewer's last view, for the next to use again where nothing has changed.
        self.zones = _NO_ZONES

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
    witness.observe(traces)
    witness.sort_hands()
    now = Knowledge(witness.slots, witness.unplaced, journal.page, journal.trail.length)
    now.zones = before.zones
    return now


def zone_as_seen(zone: Zone, viewer: int) -> int:
    return zone.index if zone.cover == zone.index or zone.is_visible_to(viewer) else zone.cover


@final
class _Witness:
    """Works out the next `Knowledge`, which shares with the last the slots of each unchanged zone."""

    def __init__(self, before: Knowledge, table: Tabletop, viewer: int) -> None:
        self.slots = before.slots.copy()
        self.unplaced = before.unplaced
        self._shared: list[Any] = before.slots
        self._viewer: i64 = viewer
        self._pack: Pack = pack_of(table.deck)
        self._zones = table.zones

    def observe(self, traces: list[Any]) -> None:
        """Compiled, it is slow to check for a base class, so they are not declared as `Trace`s."""
        for trace in traces:
            kind = type(trace)
            if kind is Transfer:
                self._transfer(trace)
            elif kind is Inference:
                self._infer(trace)
            elif isinstance(trace, Sighting):
                if includes(trace.viewers, self._viewer):
                    self._sight(trace.zone, trace.cards)
            elif isinstance(trace, Exclusion):
                self._rule_out_on_top(trace.zone, self._pack.copies_in(trace.cards))
            elif isinstance(trace, Shuffle):
                self._mix(trace.zone)
            elif isinstance(trace, Outset):
                self._begin(trace)

    def sort_hands(self) -> None:
        """Known cards are put in order as they come, and a hand's hidden ones are seldom far out."""
        unplaced = self.unplaced
        for zone in self._zones:
            if zone.is_hand:
                slots, least = self.slots[zone.index], unplaced
                at: i64 = len(slots) - 1
                while at >= 0 and (admits := slots[at].admits):
                    admits &= unplaced
                    if admits > least:
                        slots = self._to_change(zone.index)
                        _move_on(slots, at, unplaced)
                    else:
                        least = admits
                    at -= 1

    def _to_change(self, zone: i64) -> list[Slot]:
        """The zone's slots, in a list that no earlier `Knowledge` has."""
        slots = self.slots[zone]
        if slots is self._shared[zone]:
            slots = self.slots[zone] = slots.copy()
        return slots

    def _begin(self, outset: Outset) -> None:
        self.unplaced = self._pack.everything
        no_slots: list[Slot] = []
        self._shared = [no_slots] * len(outset.cards)
        self.slots = self._shared.copy()
        anything = [Slot(HIDDEN, self.unplaced)]
        for zone, cards in enumerate(outset.cards):
            if cards:
                self._to_change(zone_as_seen(self._zones[zone], self._viewer)).extend(anything * len(cards))
        for zone, cards in enumerate(outset.cards):
            if cards and includes(outset.viewers[zone], self._viewer):
                self._sight(zone, cards)

    def _transfer(self, trace: Transfer) -> None:
        source, target = trace.source, trace.target
        leaves, reaches = self._zones[source], self._zones[target]
        if leaves.cover != source or reaches.cover != target:
            source, target = zone_as_seen(leaves, self._viewer), zone_as_seen(reaches, self._viewer)
            if source == target and leaves is not reaches:
                return
        is_seen = includes(trace.viewers, self._viewer)
        if not leaves.is_hand:
            slot = self._to_change(source).pop(trace.source_at)
            if is_seen:
                slot = self._identify(slot, trace.card)
        elif is_seen:
            slot = self._take_from_hand(self._to_change(source), trace.card)
        else:
            self._mix(source)
            slot = self._to_change(source).pop()
        slots = self._to_change(target)
        if reaches.is_hand:
            _add_to_hand(slots, slot)
        elif trace.target_at == len(slots):
            slots.append(slot)
        else:
            slots.insert(trace.target_at, slot)

    def _sight(self, zone: int, cards: list[Card]) -> None:
        slots = self._to_change(zone)
        if self._zones[zone].is_hand:
            self.slots[zone] = [self._take_from_hand(slots, card) for card in in_order(cards)]
            return
        for at, card in enumerate(cards, len(slots) - len(cards)):
            slots[at] = self._identify(slots[at], card)

    def _infer(self, trace: Inference) -> None:
        if trace.holds_one:
            self._infer_one_of(trace.zone, trace.cards)
        else:
            self._rule_out(trace.zone, self._pack.copies_in(trace.cards))

    def _infer_one_of(self, zone: i64, cards: i64) -> None:
        copies = self._pack.copies_in(cards)
        others = self.unplaced & ~copies
        last: object = None
        for slot in self.slots[zone]:
            if slot.card is not HIDDEN:
                if slot.bit & cards:
                    return
            elif slot is not last:
                if not slot.admits & others:
                    return
                last = slot
        slots = self._to_change(zone)
        at, admits = self._single_out(slots, copies)
        slots[at] = Slot(HIDDEN, admits)

    def _rule_out(self, zone: i64, copies: Copies) -> None:
        """None of the zone's hidden cards is one of these. Neighbours that were one slot still are."""
        copies &= self.unplaced
        if not copies:
            return
        slots, is_hand = self.slots[zone], self._zones[zone].is_hand
        wider: object = None
        narrower = _KNOWN[0]
        at: i64 = len(slots) - 1
        while at >= 0:
            slot = slots[at]
            if slot is wider:
                slots[at] = narrower
            elif slot.admits & copies:
                if wider is None:
                    slots = self._to_change(zone)
                wider, narrower = slot, Slot(HIDDEN, slot.admits & ~copies)
                slots[at] = narrower
            elif is_hand and slot.card is not HIDDEN:
                break
            at -= 1

    def _rule_out_on_top(self, zone: int, copies: Copies) -> None:
        top = self.slots[zone][-1]
        if top.card is HIDDEN:
            self._to_change(zone)[-1] = Slot(HIDDEN, top.admits & ~copies)

    def _take_from_hand(self, slots: list[Slot], card: Card) -> Slot:
        at: i64 = 0
        bit: i64 = card.bit
        while at < len(slots) and slots[at].bit <= bit:
            if slots[at].bit == bit:
                return slots.pop(at)
            at += 1
        narrowest, twins = self._single_out(slots, self._pack.copies_of(card))
        slots.pop(narrowest)
        self._place_one_of(twins)
        return known(card)

    def _single_out(self, slots: list[Slot], copies: Copies) -> tuple[i64, Copies]:
        """Pick the slot of a hand that holds one of these cards, and say which of them it could be.

        Nobody knows which slot that is, so the narrowest is picked. If it was really another, then the
        narrowest's card is still in the hand, so the others must admit it; as a rule they already do.
        """
        unplaced = self.unplaced
        copies &= unplaced
        displaced = in_any = 0
        narrowest: i64 = -1
        at: i64 = -1
        last: object = None
        all_admit_it = True
        for slot in slots:
            at += 1
            if slot is not last and slot.admits & copies:
                last = slot
                in_any |= slot.admits
                if narrowest < 0:
                    narrowest, displaced = at, slot.admits & unplaced
                elif displaced & ~slot.admits:
                    all_admit_it = False
                    if _is_narrower(slot.admits & unplaced, displaced):
                        narrowest, displaced = at, slot.admits & unplaced
        if narrowest < 0:
            raise ValueError("Play has shown a hand to hold a card that it was known to lack.")
        if not all_admit_it:
            for other, slot in enumerate(slots):
                if slot.admits & copies and displaced & ~slot.admits:
                    slots[other] = Slot(HIDDEN, slot.admits | displaced)
        return narrowest, in_any & copies

    def _identify(self, slot: Slot, card: Card) -> Slot:
        if slot.card is not HIDDEN:
            return slot
        self._place_one_of(slot.admits & self.unplaced & self._pack.copies_of(card))
        return known(card)

    def _place_one_of(self, twins: Copies) -> None:
        placed = lowest(twins)
        # It could have been a twin from elsewhere, so wherever this one might have been, that one may be.
        if twins != placed and (stand_ins := self._one_of_each_kind(twins) & ~placed):
            for zone, slots in enumerate(self.slots):
                for at, other in enumerate(slots):
                    if other.admits & placed:
                        self._to_change(zone)[at] = Slot(HIDDEN, other.admits | stand_ins)
        self.unplaced &= ~placed

    def _one_of_each_kind(self, twins: Copies) -> Copies:
        """Twins that every slot treats alike are one kind, and the lowest stands for them."""
        kinds = [twins]
        for admitted in {slot.admits & twins for slots in self.slots for slot in slots}:
            kinds = [part for kind in kinds for part in (kind & admitted, kind & ~admitted) if part]
        return sum([lowest(kind) for kind in kinds])

    def _mix(self, zone: int) -> None:
        """Lose track of which of the zone's slots is which."""
        mixed = self.slots[zone]
        if len(mixed) < 2:
            return
        pooled = lost = 0
        last: object = None
        for slot in mixed:
            if slot.card is not HIDDEN:
                lost |= lowest(self._pack.copies_of(slot.card) & ~self.unplaced & ~lost)
            elif slot is not last:
                pooled |= slot.admits & self.unplaced
                last = slot
        if lost:
            self.unplaced |= lost
            for other in range(len(self.slots)):
                self._rule_out(other, lost)
        self.slots[zone] = [Slot(HIDDEN, pooled | lost)] * len(mixed)


def _add_to_hand(slots: list[Slot], slot: Slot) -> None:
    if slot.card is HIDDEN:
        slots.append(slot)
        return
    at: i64 = 0
    while at < len(slots) and slots[at].bit < slot.bit:
        at += 1
    slots.insert(at, slot)


def _move_on(slots: list[Slot], at: i64, unplaced: Copies) -> None:
    """Move a hidden slot past those that belong before it."""
    slot = slots[at]
    admits = slot.admits & unplaced
    while at + 1 < len(slots) and slots[at + 1].admits & unplaced < admits:
        slots[at] = slots[at + 1]
        at += 1
    slots[at] = slot


def _is_narrower(copies: Copies, other: Copies) -> bool:
    """The two differ. Of two that admit as many cards, the lower number counts as narrower."""
    if copies & other == copies:
        return True
    more = how_many(copies) - how_many(other)
    return more < 0 if more else copies < other
