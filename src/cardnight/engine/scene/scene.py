"""A scene: what one viewer can see now and what it can do, in words and shapes that know no rules.

The browser and the terminal draw scenes. A layout may put phrases in the fields typed `Words`; in a
finished scene they have all been worded for its reader, and are strings.
"""

from typing import Final, Literal, TypeAlias

from msgspec import Struct, field

from cardnight.engine.words.phrases import Words

#: A pile is squared up and shows its top card, and a heap is one that was tossed down. A fan overlaps to
#: the right and a cascade downwards; a meld does whichever fits. A hand is a fan that its owner may sort.
#: A spread shows each card whole.
SpotShape: TypeAlias = Literal["pile", "heap", "fan", "cascade", "meld", "hand", "spread"]
#: A shelf is a row of small things that wraps. A tray is where dice are thrown. A ring puts its last item
#: in the centre.
GroupShape: TypeAlias = Literal["row", "column", "grid", "ring", "shelf", "tray"]
#: A die's value is its face, or nothing before it is rolled; a suit's is its letter; that of chips is how
#: many there are.
PropShape: TypeAlias = Literal["die", "spoon", "suit", "number", "chips", "banner"]
Direction: TypeAlias = Literal["", "clockwise", "anticlockwise"]

#: The bare table, which is the target of picks that have no other. Only a drop reaches it.
FELT: Final = "felt"


class _Part(Struct, gc=False):
    """A server makes hundreds of these for each move, and structs are the quickest to make and to send."""


class Face(_Part, omit_defaults=True):
    """One card as it is drawn. One that is face down has no name and no id."""

    card: str | None
    #: The id by which it is selected, if it can be.
    pick: str | None = None
    sideways: bool = False
    badge: Words = ""
    highlighted: bool = False
    #: The seat that the badge names, if it names one.
    owner: int | None = None
    #: For a joker: the card that it stands for, such as "7H", or just the rank.
    stands_for: str = ""


class Back(Face, frozen=True):  # type: ignore[misc]
    """A card in someone else's hand. It cannot be changed, so that one can stand for them all."""


class Spot(_Part):
    """A zone as it is drawn. Its id is the zone's name."""

    id: str
    shape: SpotShape
    faces: list[Face]
    count: int
    label: Words = ""
    #: What the spot is, for those who cannot see where it lies.
    name: Words = ""
    shows_count: bool = False
    #: A colour that marks the spot out.
    accent: Literal["", "red", "black", "gold"] = ""
    #: A letter or two that marks the spot while it is empty.
    mark: str = ""
    #: The id by which the whole spot is selected, if it can be.
    pick: str | None = None
    #: How many cards a fan or cascade keeps room for, so that the table stays still as it grows.
    room: int = 0
    #: In a game of many picks: "one" if choosing a card here lets go of any other here; "joins" if a card
    #: that is dropped on a pick here is chosen with it, and they make their move if they have only one.
    picking: Literal["", "one", "joins"] = ""
    kind: Literal["spot"] = "spot"


class Prop(_Part):
    id: str
    shape: PropShape
    value: Words = ""
    label: Words = ""
    pick: str | None = None
    faded: bool = False
    kind: Literal["prop"] = "prop"


class Group(_Part):
    """Items that are drawn together."""

    shape: GroupShape
    items: list["Spot | Prop | Group"]
    label: Words = ""
    columns: int = 0
    #: Set if the group as a whole is a target.
    id: str = ""
    #: A seat of the side that it belongs to, whose colour it takes.
    seat: int | None = None
    #: In a game of many picks: "one" if choosing one of its items lets go of any other.
    picking: Literal["", "one"] = ""
    kind: Literal["group"] = "group"


Item: TypeAlias = Spot | Prop | Group


class Offer(_Part, omit_defaults=True):
    """Something that the viewer may try with exactly these picks: by its button, or at its target."""

    label: Words
    move: str
    target: str | None = None
    button: bool = True
    #: Whether nothing may point it out unasked, because noticing the chance is the game.
    unmarked: bool = False
    #: A suit's letter or a card, to draw on the button.
    picture: str = ""
    #: A seat whose person's picture is drawn on the button.
    seat: int | None = None
    #: Whether the move waits in the tray, to be sent with those that finish the play.
    waits: bool = False
    #: For an offer with no picks: whether its button stays while cards are chosen.
    stays: bool = False
    #: Set if its button makes no move, but selects this pick. `move` is then the verb that is to follow.
    selects: str = ""
    #: Why it would be refused, if it would.
    refusal: Words | None = None
    picks: list[str] = field(default_factory=list)


class Panel(_Part, frozen=True):  # type: ignore[misc]
    """One seat's part of the table. Other viewers' scenes may share it."""

    seat: int
    #: The lowest seat on its side, which partners share.
    side: int
    name: str
    score: int | None
    note: str
    #: What its player has just said aloud, such as a claim.
    says: str
    on_turn: bool
    is_dealer: bool
    is_out: bool
    items: list[Spot | Prop | Group]


class ResultLine(_Part):
    label: str
    points: int | None
    cards: list[str]


class ResultColumn(_Part):
    seats: list[int]
    heading: str
    lines: list[ResultLine]
    #: The hand's points and the new total, where the lines have points.
    points: int | None
    score: int | None


class ResultSheet(_Part):
    number: int
    headline: str
    columns: list[ResultColumn]


class Scene(_Part):
    #: The viewer's seat, or None for a spectator.
    seat: int | None
    #: Whose turn it is and what to do now, in one sentence.
    prompt: str
    your_turn: bool
    panels: list[Panel]
    #: The way in which the turn passes round the table, if it does.
    direction: Direction
    #: The middle of the table, row by row.
    middle: list[Spot | Prop | Group]
    offers: list[Offer]
    #: Set for a player who can do nothing just now. It refuses any picks, which then have no offers.
    why_idle: str
    #: "one" pick at a time, "many", or "instant" where picking a thing plays it.
    picking: str
    #: How far a play of several steps has got, while one is under way.
    progress: str
    tip: str
    #: What the tip points at: the id of an item, a pick or an offer's move.
    tip_at: str
    #: A move that may be made for the viewer again and again, where there is nothing to decide.
    automatic: str | None
    result: ResultSheet | None
    is_over: bool
    winners: list[int]
    #: The latest lines of the log, and how many it has had in all.
    log: list[str]
    log_length: int
    #: What a screen reader announces when it changes, because others would notice it by eye alone.
    glance: str


class Still(_Part):
    """The table at a moment, as one viewer saw it, and what is said of it."""

    panels: list[Panel]
    direction: Direction
    middle: list[Spot | Prop | Group]
    caption: str


class Motion(_Part):
    """A card's journey from one zone to another."""

    source: str
    target: str
    #: None for a card that travelled face down.
    card: str | None


def things_in(scene: Scene | Still) -> list[Spot | Prop | Group]:
    """Every item of a scene, however deeply it is grouped."""
    things = [*scene.middle, *[item for panel in scene.panels for item in panel.items]]
    for thing in things:
        if isinstance(thing, Group):
            things += thing.items
    return things
