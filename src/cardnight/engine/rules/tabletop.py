"""The things that every game is played with: zones, a stock, shuffles, dice and events."""

from collections.abc import Callable
from typing import Any, Final, TypeVar, overload

from mypy_extensions import i64, mypyc_attr

from cardnight.engine.cards.cards import DECK, Card
from cardnight.engine.journal.events import Event, Reshuffled, Said
from cardnight.engine.journal.journal import Journal
from cardnight.engine.journal.trail import EVERYONE, NOBODY, SPECTATOR, Outset, Shuffle, Viewers
from cardnight.engine.rules.chance import ROLL, SHUFFLE, Chance
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import as_phrase, show, who

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

_NO_CHANCE: Final = Chance(None)
MOST_SEATS: Final = SPECTATOR
_NO_ZONES: Final[tuple[Zone, ...]] = ()
_NUMBERED: Final[dict[str, list[str]]] = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class Tabletop:
    def __init__(self, players: int, deck: tuple[Card, ...], zones: list[Zone]) -> None:
        """A view's zones come ready made, and each is handed out when the game would have made it."""
        self.players = players
        self.deck = deck
        self._has_twins = deck is not DECK
        self.journal = Journal()
        self.chance = _NO_CHANCE
        self.zones = zones
        self._handed_out: i64 = 0
        self.top_up_zones: tuple[Zone, ...] = _NO_ZONES
        self.stock = self.face_down("stock")

    def face_down(self, name: str) -> Zone:
        return self._zone(name, NOBODY)

    def face_up(self, name: str) -> Zone:
        """Everyone sees each card that comes here, and may remember it when it is covered."""
        return self._zone(name, EVERYONE)

    def top_up(self, name: str) -> Zone:
        """A face-down pile whose top card is turned up once each move is done."""
        zone = self._zone(name, NOBODY)
        zone.shows_top = True
        self.top_up_zones += (zone,)
        return zone

    def hand(self, name: str, seat: int) -> Zone:
        """Cards in no order, which only this seat sees."""
        zone = self._zone(name, 1 << seat)
        zone.is_hand = True
        return zone

    def a_hand_each(self) -> list[Zone]:
        if self._has_zones_ready():
            return self._one_each()
        names = _numbered("hand")
        return [self.hand(names[seat], seat) for seat in range(self.players)]

    def face_up_each(self, name: str) -> list[Zone]:
        """A face-up zone for each seat, with the seat's number after this name."""
        if self._has_zones_ready():
            return self._one_each()
        names = _numbered(name)
        return [self.face_up(names[seat]) for seat in range(self.players)]

    def secret_part(self, name: str, of: Zone) -> Zone:
        """Cards that have left a hand, though only its owner knows how many.

        To every other seat they are still in the hand. See `Rules.imagine`.
        """
        zone = self._zone(name, of.viewers)
        zone.is_hand = True
        zone.cover = of.index
        return zone

    def own_zones(self, seat: int) -> list[Zone]:
        """Where the cards go that are dealt to this seat, or drawn by it."""
        return [zone for zone in self.zones if zone.is_hand and zone.viewers_at_deal == 1 << seat]

    def left_of(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.players else 0

    def round_from(self, first: int) -> list[int]:
        """Every seat, clockwise."""
        return [(first + step) % self.players for step in range(self.players)]

    def gather_and_shuffle(self) -> None:
        """Start a hand with every card in the stock. All that was known of the last hand lapses."""
        for zone in self.zones:
            if zone.cards:
                zone.fill([])
            zone.viewers = zone.viewers_at_deal
        self.stock.fill(list(self.deck))
        self.journal.begin_hand()
        self.mark_outset()
        self.shuffle(self.stock)

    def mark_outset(self) -> None:
        if self.journal.is_watched:
            self.journal.turn_page()
            cards = [zone.cards.copy() for zone in self.zones]
            self.journal.add_trace(Outset(cards, [zone.viewers for zone in self.zones]))

    def deal_round(self, zones: list[Zone], rounds: int) -> None:
        """Deal from the stock to each zone in turn, until the rounds are done or the stock is."""
        for _ in range(rounds):
            for zone in zones:
                if self.stock.cards:
                    self.stock.move_top(zone)

    def shuffle(self, zone: Zone) -> None:
        """Shuffle a face-down zone."""
        order = self.chance.shuffled(zone.cards)
        cards = order.copy()
        cards.reverse()
        zone.fill(cards)
        if self.journal.is_watched:
            self.journal.surprises += 1
            self.journal.add_trace(Shuffle(zone.index))
            self.journal.add_step((SHUFFLE, order))

    def roll(self, count: int) -> list[int]:
        dice = self.chance.rolled(count)
        if self.journal.is_watched:
            self.journal.surprises += 1
            self.journal.add_step((ROLL, dice.copy()))
        return dice

    def can_draw(self, discards: Zone) -> bool:
        """Whether `draw_or_reshuffle` would find a card."""
        return bool(self.stock.cards) or len(discards.cards) > 1

    def draw_or_reshuffle(self, to: Zone, discards: Zone) -> Card:
        """Draw a card, first refilling an empty stock with all of the discards but the top one."""
        if not self.stock.cards:
            discards.move_all_but_top(self.stock)
            self.shuffle(self.stock)
            self.announce(Reshuffled())
        return self.stock.move_top(to)

    def announce(self, event: Event) -> None:
        """Tell everyone what has happened. It becomes a line of the log, and bots can remember it."""
        journal = self.journal
        if journal.keeps_events:
            journal.events.append(event)
            if journal.stills is not None and event.HOLD:
                self.keep_still(journal.stills)

    @overload
    def tell(self, kind: Callable[[A], Event], first: A, /) -> None: ...
    @overload
    def tell(self, kind: Callable[[A, B], Event], first: A, second: B, /) -> None: ...
    @overload
    def tell(self, kind: Callable[[A, B, C], Event], first: A, second: B, third: C, /) -> None: ...
    def tell(self, kind: Any, first: object, second: object = None, third: object = None, /) -> None:
        """`announce` an event of this kind with these fields, but make it only if it will be kept."""
        if not self.journal.keeps_events:
            return
        if second is None:
            self.announce(kind(first))
        else:
            self.announce(kind(first, second) if third is None else kind(first, second, third))

    def keep_still(self, stills: list[Any]) -> None:
        raise NotImplementedError

    def events(self) -> list[Event]:
        """This hand's, from its deal on."""
        self.journal.check_events_are_kept()
        return self.journal.events.since(self.journal.hand_start)

    def say(self, template: str, seat: int = 0, first: object = None, second: object = None) -> None:
        """Add a line to the log without declaring an event for it.

        In the template, `{who}` and `{whose}` are the seat, and `{0}` and `{1}` the details: numbers,
        words, a card or a tuple of cards.
        """
        if self.journal.is_watched:
            line = template.format(_marked(first), _marked(second), who=who(seat), whose=f"<{seat}'s>")
            self.announce(Said(as_phrase(line)))

    def _zone(self, name: str, viewers: Viewers) -> Zone:
        if not self._has_zones_ready():
            self.zones.append(Zone(name, len(self.zones), self.journal, viewers, self._has_twins, []))
        self._handed_out += 1
        return self.zones[self._handed_out - 1]

    def _has_zones_ready(self) -> bool:
        return self._handed_out < len(self.zones)

    def _one_each(self) -> list[Zone]:
        first = self._handed_out
        self._handed_out += self.players
        return self.zones[first : self._handed_out]


def _numbered(name: str) -> list[str]:
    """The name with each seat's number after it. Every copy makes its zones anew, so these are kept."""
    names = _NUMBERED.get(name)
    if names is None:
        names = _NUMBERED[name] = [f"{name}{seat}" for seat in range(MOST_SEATS)]
    return names


def _marked(detail: object) -> object:
    if isinstance(detail, Card):
        return show(detail)
    return " ".join([show(card) for card in detail]) if isinstance(detail, tuple) else detail
