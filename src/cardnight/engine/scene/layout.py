"""How a game lays out its table: from a position, as one viewer knows it, to a scene."""

from collections.abc import Sequence
from typing import ClassVar, Final, Generic, NamedTuple, TypeVar, final

from msgspec.structs import replace
from mypy_extensions import mypyc_attr

from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.journal.events import Event
from cardnight.engine.journal.trail import ANY_SEAT, EVERYONE, NOBODY, SPECTATOR, Viewers
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.zones import Zone
from cardnight.engine.scene.public import Onlooker, Part, PublicScene
from cardnight.engine.scene.scene import (
    FELT,
    Back,
    Direction,
    Face,
    Group,
    Item,
    Offer,
    Panel,
    Scene,
    Spot,
    SpotShape,
    Still,
)
from cardnight.engine.scene.transcript import Transcript
from cardnight.engine.words.phrases import Phrase, Voice, Words

R = TypeVar("R", bound=Rules)


_BACK: Final[Face] = Back(None)
_HAND: Final = Phrase("Hand")
_STOCK: Final = Phrase("Stock")


@final
class Pick:
    """Something that the viewer has selected: a card, a whole zone, or a prop with a number."""

    def __init__(self, zone: Zone | None, card: Card = HIDDEN, number: int = 0) -> None:
        self.zone: Final = zone
        self.card: Final = card
        self.number: Final = number


@final
class Tip:
    """What a newcomer is told, and what it points at: a zone, a card to pick, a button or an item's id."""

    def __init__(self, about: Zone | Card | Move | str, words: Words) -> None:
        self.about: Final = about
        self.words: Final = words


class Lens(NamedTuple):
    """How one reader wants the table shown."""

    voice: Voice
    #: The names of the game's `helps` that the reader has turned on.
    helps: frozenset[str] = frozenset()
    #: Show every hand. This reveals something only in a true position, never in a view.
    hands_open: bool = False
    #: In the same voice. Keeping one makes each scene after the first quicker.
    transcript: Transcript | None = None
    #: Whether the reader watches moments played out, so that a scene need not keep what they showed.
    sees_moments: bool = False


@mypyc_attr(allow_interpreted_subclasses=True)
class Layout(Generic[R]):
    """Show cards only through `spot`, which hides what the viewer merely remembers."""

    PICKING: ClassVar[str] = "one"
    SHOWS_SCORES: ClassVar[bool] = False
    SHOWS_DEALER: ClassVar[bool] = True

    def __init__(self, table: R, viewer: int, lens: Lens) -> None:
        self.table = table
        self.helps = lens.helps
        self.sees_moments = lens.sees_moments
        #: While a still is being laid out, the event at which it was taken.
        self.moment: Event | None = None
        self._viewer = viewer
        #: The seats for which what has been laid out so far might have come out differently.
        self._differs_for: Viewers = NOBODY
        self._voice = lens.voice
        self._hands_open = lens.hands_open
        self._transcript = lens.transcript or Transcript(lens.voice)
        self._picks: dict[str, Pick] = {}
        #: Set for a seat that has no move, whose offers the rules then need not judge.
        self._why_idle: Words = ""

    # What every game defines.

    def middle(self) -> list[Item]:
        """The middle of the table, row by row."""
        raise NotImplementedError

    def instruction(self) -> Words:
        """What the viewer, who is waited on, should do now."""
        raise NotImplementedError

    def offers(self, picked: list[Pick]) -> list[Offer]:
        """What a seated viewer might try with these picks, or with none. The rules judge each."""
        raise NotImplementedError

    # What a game may override.

    def seat_items(self, seat: int) -> list[Item]:
        return []

    def seat_note(self, seat: int) -> Words:
        return ""

    def seat_says(self, seat: int) -> Words:
        return ""

    def is_clockwise(self) -> bool | None:
        """None if the turn does not pass round the table."""
        return True

    def waiting(self) -> Words:
        """What a viewer who is not waited on is told."""
        return Phrase("Waiting for {who}.", seat=self.table.announced_turn())

    def progress(self) -> Words:
        """How far the viewer has got with a play of several steps."""
        return ""

    def tip(self) -> Tip | None:
        """What a seated newcomer should be told just now, if anything. Each tip is shown once."""
        return None

    def glance(self) -> Words:
        """For screen readers alone: something that others must notice by looking."""
        return ""

    def caption(self, moment: Event) -> Words:
        """What is written over the table while a moment is held."""
        return moment.line()

    def name_of(self, move: Move) -> Words:
        """For a hint or a review, where the move's button and a list of its cards would not be clear."""
        return ""

    def automatic(self) -> Move | None:
        """The viewer's move, in a game that can play itself."""
        return None

    # What a game calls.

    @property
    def me(self) -> int:
        """The viewer's seat, or `SPECTATOR`, which equals no seat."""
        self._differs_for = ANY_SEAT
        return self._viewer

    def is_me(self, seat: int) -> bool:
        """Unlike a comparison with `me`, this lets the other seats share what is being laid out."""
        self._differs_for |= 1 << seat if seat >= 0 else NOBODY
        return seat == self._viewer

    def spot(
        self,
        zone: Zone,
        shape: SpotShape,
        name: Words,
        label: Words = "",
        pickable: bool = False,
        last: int = 0,
    ) -> Spot:
        """A zone's cards, or only its `last` few, face up if the viewer can see them now."""
        cards = zone.cards[-(last or (1 if shape in ("pile", "heap") else 0)) :]
        visible = self._can_see(zone)
        faces: list[Face] = []
        for at, card in enumerate(cards):
            is_top = at == len(cards) - 1
            if card is HIDDEN or not (visible or (is_top and zone.shows_top)):
                faces.append(Face(None))
                continue
            face = Face(card.text)
            if pickable and (is_top or zone.is_hand or shape == "spread"):
                self.make_pickable(face, zone, card, _twins_before(cards, at))
            faces.append(face)
        return Spot(zone.name, shape, faces, len(zone.cards), label, name)

    def counted_pile(self, zone: Zone, name: Words, pickable: bool = False) -> Spot:
        spot = self.spot(zone, "pile", name, name, pickable)
        spot.shows_count = True
        return spot

    def stock_pile(self) -> Spot:
        """With no label, since it needs none."""
        spot = self.counted_pile(self.table.stock, _STOCK)
        spot.label = ""
        return spot

    def counted_heap(self, zone: Zone, name: Words) -> Spot:
        """Cards that are done with."""
        spot = self.spot(zone, "heap", name, name, last=3)
        spot.shows_count = True
        return spot

    def hand(self, zone: Zone, seat: int) -> Spot:
        """The viewer's own hand, to pick from, or the backs of someone else's."""
        mine = self.is_me(seat)
        if not (mine or zone.shows_top or self._can_see(zone)):
            return Spot(zone.name, "fan", [_BACK] * len(zone.cards), len(zone.cards), "", _HAND, True)
        spot = self.spot(zone, "hand" if mine else "fan", _HAND, pickable=mine)
        spot.shows_count = not mine
        return spot

    def credit(self, face: Face, seat: int) -> None:
        """Mark a card as one seat's, where it lies among other seats' cards."""
        face.badge, face.owner = Phrase("{who}", seat=seat), seat

    def make_pickable(self, face: Face, zone: Zone, card: Card, twin: int = 0, number: int = 0) -> None:
        face.pick = self.pick_id(f"{zone.name}/{card.text}/{twin}", Pick(zone, card, number))

    def pick_id(self, name: str, pick: Pick) -> str | None:
        """Register something as selectable, and give the id for its `pick`."""
        if self.me == SPECTATOR or self.table.is_over:
            return None
        self._picks[name] = pick
        return name

    def pick_of(self, zone: Zone) -> str:
        """The id of the pick that has been registered in a pile."""
        return next((name for name, pick in self._picks.items() if pick.zone is zone), "")

    def offer(self, label: Words, move: Move, target: Zone | str | None = None, button: bool = True) -> Offer:
        name = target.name if isinstance(target, Zone) else target
        offer = Offer(label, move.text, name, button)
        offer.refusal = self._why_idle or self.table.why_not(self.me, move)
        return offer

    # What the engine calls.

    def scene(self, picked: Sequence[str] = (), public: PublicScene | None = None) -> Scene:
        table, voice = self.table, self._voice
        turn = self._turn()
        middle, panels = self._middle(public), self._panels(turn, public)
        your_turn = self.me in turn
        is_idle = not your_turn and self._can_only_wait()
        self._why_idle = Phrase("It is {whose} turn.", seat=turn) if is_idle else ""
        automatic = self.automatic() if your_turn else None
        prompt = self._ending() if table.is_over else self.instruction() if your_turn else self.waiting()
        tip = None if self.me == SPECTATOR or table.is_over else self.tip()
        return Scene(
            seat=None if self.me == SPECTATOR else self.me,
            prompt=voice.say(prompt),
            your_turn=your_turn,
            panels=panels,
            direction=self._direction(),
            middle=middle,
            offers=self._all_offers(picked, is_idle),
            why_idle=voice.say(self._why_idle),
            picking=self.PICKING,
            progress=voice.say(self.progress()) if your_turn else "",
            tip="" if tip is None else voice.say(tip.words),
            tip_at="" if tip is None else self._id_of(tip.about),
            automatic=None if automatic is None else automatic.text,
            result=self._transcript.sheet(table.result),
            is_over=table.is_over,
            winners=list(table.winners),
            log=self._transcript.latest_lines(table.journal.events, public),
            log_length=table.journal.events.length,
            glance=voice.say(self.glance()),
        )

    def still(self, public: PublicScene | None = None) -> Still:
        """For a position that was copied in mid-move, as its latest event was announced."""
        moment = self.moment = self.table.journal.latest_event()
        middle, panels = self._middle(public), self._panels(self._turn(), public)
        return Still(panels, self._direction(), middle, self._voice.say(self.caption(moment)))

    def public(self, is_still: bool) -> PublicScene:
        """For a spectator's view."""
        self._voice = voice = Onlooker(self._voice)
        self.moment = self.table.journal.latest_event() if is_still else None
        middle = Part(self._middle(None), self._differs_for | voice.seats_named())
        panels: list[Part[Panel]] = []
        turn = self._turn()
        for seat in range(self.table.players):
            self._differs_for = 1 << seat
            panels.append(Part(self._panel(seat, seat in turn), self._differs_for | voice.seats_named()))
        return PublicScene(middle, panels, voice)

    def _turn(self) -> tuple[int, ...]:
        return () if self.table.is_over and self.moment is None else self.table.announced_turn()

    def _middle(self, public: PublicScene | None) -> list[Item]:
        if public is not None and public.middle.suits(self._viewer):
            return public.middle.laid_out
        return _worded(self.middle(), self._voice)

    def _panels(self, turn: tuple[int, ...], public: PublicScene | None) -> list[Panel]:
        return [
            public.panels[seat].laid_out
            if public is not None and public.panels[seat].suits(self._viewer)
            else self._panel(seat, seat in turn)
            for seat in range(self.table.players)
        ]

    def _can_see(self, zone: Zone) -> bool:
        if zone.viewers != EVERYONE:
            self._differs_for |= zone.viewers
        return zone.is_visible_to(self._viewer) or (self._hands_open and zone.viewers != NOBODY)

    def _direction(self) -> Direction:
        is_clockwise = self.is_clockwise()
        if is_clockwise is None or self.table.players < 3 or self.table.is_over:
            return ""
        return "clockwise" if is_clockwise else "anticlockwise"

    def _id_of(self, thing: Zone | Card | Move | str) -> str:
        if isinstance(thing, Card):
            return next((name for name, pick in self._picks.items() if pick.card is thing), "")
        if isinstance(thing, Move):
            return thing.text
        return thing.name if isinstance(thing, Zone) else thing

    def _ending(self) -> Words:
        if self.table.winners:
            return Phrase("{who} win[s]!", seat=self.table.winners)
        return Phrase("This deal is lost.") if self.table.players == 1 else Phrase("The game is a draw.")

    def _panel(self, seat: int, on_turn: bool) -> Panel:
        table, voice = self.table, self._voice
        return Panel(
            seat=seat,
            side=min(table.partners(seat)),
            name=voice.name(seat),
            score=table.scores[seat] if self.SHOWS_SCORES else None,
            note=voice.say(self.seat_note(seat)),
            says=voice.say(self.seat_says(seat)),
            on_turn=on_turn,
            is_dealer=self.SHOWS_DEALER and seat == table.dealer and table.players > 1,
            is_out=table.is_out(seat),
            items=_worded(self.seat_items(seat), voice),
        )

    def _can_only_wait(self) -> bool:
        """Nobody is idle in a pause for calls, or the scene would tell a player whether there is one."""
        table = self.table
        return not (self.me == SPECTATOR or table.is_over or table.invites_pause() or table.moves(self.me))

    def _all_offers(self, picked: Sequence[str], is_idle: bool) -> list[Offer]:
        """For no pick and each single one, so that a tap needs no round trip; and for the picks given."""
        if self.me == SPECTATOR or self.table.is_over:
            return []
        offers = [*self._offers_with([])]
        if is_idle:
            return offers
        offers += self._offers_with_each()
        if len(picked) > 1 and self.PICKING == "many":
            several = [name for name in dict.fromkeys(picked) if name in self._picks]
            if len(several) > 1:
                offers += self._offers_with(several)
        return offers

    def _offers_with_each(self) -> list[Offer]:
        """Twins from two decks have the same offers, which are judged and worded once."""
        offers: list[Offer] = []
        made: dict[tuple[Zone | None, Card, int], list[Offer]] = {}
        for name, pick in list(self._picks.items()):
            alike = (pick.zone, pick.card, pick.number)
            if alike in made:
                offers += [replace(offer, picks=[name]) for offer in made[alike]]
            else:
                made[alike] = self._offers_with([name])
                offers += made[alike]
        return offers

    def _offers_with(self, names: list[str]) -> list[Offer]:
        offers = self.offers([self._picks[name] for name in names])
        if not names:  # a refused move has no button, so without a target there is no way to try it
            offers = [offer for offer in offers if offer.refusal is None or offer.target is not None]
        needs_target = bool(names) and not _can_be_dropped(offers)
        for offer in offers:
            offer.picks = names
            if needs_target and offer.target is None:
                offer.target = FELT
            offer.label = self._voice.say(offer.label)
            if (refusal := offer.refusal) is not None:
                offer.refusal = self._voice.say(refusal)
        return offers


def _can_be_dropped(offers: list[Offer]) -> bool:
    return any(offer.refusal is None and offer.target is not None for offer in offers)


def _worded(items: list[Item], voice: Voice) -> list[Item]:
    for item in items:
        if item.label:
            item.label = voice.say(item.label)
        if isinstance(item, Spot):
            item.name = voice.say(item.name)
            for face in item.faces:
                if face is not _BACK and face.badge:
                    face.badge = voice.say(face.badge)
        elif isinstance(item, Group):
            _worded(item.items, voice)
        else:
            item.value = voice.say(item.value)
    return items


def _twins_before(cards: list[Card], at: int) -> int:
    twins = 0
    for earlier in range(at):
        twins += cards[earlier] is cards[at]
    return twins
