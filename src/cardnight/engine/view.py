"""All that one seat may know. A view holds no reference to the game that it came from."""

from typing import Final, Generic, TypeVar

from mypy_extensions import i64

from cardnight.engine.cards.cards import HIDDEN
from cardnight.engine.journal.events import Event
from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.knowledge.knowledge import Knowledge, Slot
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.zones import Zone

R = TypeVar("R", bound=Rules)

#: Of a hand that goes on and on, a view has only this many of the latest events, which bounds its cost.
_MOST_EVENTS: Final = 1000
_A_HIDDEN_CARD: Final = [HIDDEN]


class SeatView(Generic[R]):
    """The part of a `View` that a game's own bot and coach are given."""

    def __init__(self, position: R, viewer: int, knowledge: Knowledge, version: int) -> None:
        #: The position as the viewer knows it: the public facts, and `HIDDEN` for each unknown card.
        self.position = position
        self.viewer = viewer
        self.knowledge = knowledge
        #: How many moves the viewer has seen.
        self.version = version

    @property
    def seat(self) -> int | None:
        """None in a spectator's view."""
        return None if self.viewer == SPECTATOR else self.viewer

    @property
    def legal_moves(self) -> list[Move]:
        return [] if self.viewer == SPECTATOR else self.position.legal_moves(self.viewer)

    @property
    def turn(self) -> tuple[int, ...]:
        return () if self.position.is_over else self.position.announced_turn()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.position.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(self.position.winners)

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    @property
    def events(self) -> list[Event]:
        """What has happened in this hand, from its deal on."""
        return self.position.events()

    def sampler(self) -> Sampler[R]:
        """For a search, which wants many positions and nobody watching them."""
        return Sampler(self.position, self.viewer, self.knowledge)


def as_known(real: Rules, knowledge: Knowledge) -> Rules:
    """A new position, built from nothing but the public facts, the events and a viewer's knowledge.

    It shares with the viewer's last the zones that play has left alone. A real zone is never one of those.
    """
    zones = knowledge.zones.copy() if knowledge.zones else real.zones.copy()
    for zone in real.zones:
        at: i64 = zone.index
        slots, last = knowledge.slots[at], zones[at]
        if last.source is not slots or last.viewers != zone.viewers or not _is_as_made(last, slots):
            zones[at] = _as_known(zone, slots)
    knowledge.zones = zones
    position = real.with_zones(zones)
    position.journal.take_events_from(real.journal)
    position.journal.hand_start = max(real.journal.hand_start, real.journal.events.length - _MOST_EVENTS)
    return position


def _is_as_made(zone: Zone, slots: list[Slot]) -> bool:
    """A bot may have sorted the list of a hand's cards, or taken one from it."""
    cards = zone.cards
    if len(cards) != len(slots):
        return False
    at: i64 = 0
    while at < len(cards) and cards[at] is slots[at].card:
        if cards[at] is HIDDEN:
            return True
        at += 1
    return at == len(cards)


def _as_known(zone: Zone, slots: list[Slot]) -> Zone:
    cards = _A_HIDDEN_CARD * len(slots)
    bits: i64 = 0
    at: i64 = 0
    for slot in slots:
        bits |= slot.bit
        if slot.card is not HIDDEN:
            cards[at] = slot.card
        elif zone.is_hand:
            break  # the rest are hidden too
        at += 1  # noqa: SIM113 - compiled, `enumerate` counts in a slower kind of number
    return zone.seen_as(cards, bits, slots)
