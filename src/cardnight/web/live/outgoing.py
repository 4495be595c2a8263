"""What a browser is sent over its socket. `scripts/wire_types.py` gives the scripts these as JSDoc types."""

from typing import Literal, TypeAlias

from msgspec import Struct

from cardnight.engine.scene.scene import Offer, Scene
from cardnight.tables.play.state import Settings


class _Message(Struct, gc=False, tag_field="type"):
    pass


class Sitter(Struct):
    name: str
    picture: str = ""
    #: Set while a bot is playing the seat, even for a person.
    level: str | None = None
    is_person: bool = True
    is_here: bool = True
    is_host: bool = False
    head_start: float = 0.0
    #: The seat's partners. They are sent only until play starts.
    partners: tuple[int, ...] = ()


class Remark(Struct):
    """A line of chat; or, with no speaker, an announcement."""

    number: int
    speaker: str
    text: str


class Race(Struct):
    """The verbs that are raced for. Such a move stays valid for as long as `question` is unchanged."""

    verbs: list[str]
    question: str


class Takeback(Struct):
    id: str | None
    seat: int
    yet_to_agree: list[int]


class Hint(Struct):
    words: str
    reason: str
    #: None to let a chance go.
    offer: Offer | None


class Peek(Struct):
    """The solver's answer, as in `tables/runtime/peeks.py`."""

    words: str
    reason: str
    undoes: int
    line: tuple[str, ...]
    is_lost: bool


class Motion(Struct):
    source: str
    target: str
    card: str | None


class Snapshot(_Message, tag="table", kw_only=True):
    """All that its viewer may see, so that no message depends on another."""

    #: The version of Card Night that sent it.
    release: str
    #: Whose cards are showing. On a shared device, None while they are covered.
    seat: int | None
    my_seats: list[int]
    #: Whether everyone at this device has resigned.
    has_resigned: bool
    #: Whom a shared device should go to.
    hand_over: int | None
    #: Sent back when cards are uncovered, so that a late tap uncovers nothing.
    gathering: str
    is_host: bool
    seats: list[Sitter]
    settings: Settings
    version: int
    #: Sent back with a move, so that a late one is refused.
    prompt: str
    #: Set while the viewer is asked to call or let it go.
    question: str | None
    race: Race | None
    tray: list[str]
    picks: list[str]
    results_read: int | None
    #: The seats that are still reading the last hand's result.
    readers: list[int]
    remarks: list[Remark]
    #: Whether this device is shared, and the game has cards to hide.
    can_cover: bool
    can_start: bool
    can_skip: bool
    can_cancel: bool
    can_redo: bool
    can_hint: bool
    can_retry: bool
    takeback_terms: Literal["free", "by agreement"] | None
    takeback: Takeback | None
    has_rematch: bool
    hint: Hint | None
    peek: Peek | None
    about_deal: str
    #: Whether the server is working on something that this browser asked.
    is_thinking: bool
    scene: Scene | None


class Extras(Struct):
    """Fields added to a snapshot's message. They are kept apart so that a change in them sends nothing."""

    motions: list[Motion]
    #: Seconds left in which to call, and until a deadline.
    pause: float
    time_left: float | None
    #: The id of the move that this answers.
    acknowledged: str | None


class Refused(_Message, tag="refused"):
    message: str
    #: The id of the move that was refused.
    id: str | None = None
    retry_after: float | None = None
    #: A refused line of chat, handed back so that it need not be typed again.
    unsaid: str | None = None


class Closed(_Message, tag="closed"):
    """A final refusal: the browser should not connect again."""

    message: str


class UnusedLink(_Message, tag="unused-link"):
    message: str


class SeatLink(_Message, tag="link"):
    names: list[str]
    url: str
    #: The link's QR code, as SVG.
    qr: str


class Go(_Message, tag="go"):
    path: str


class Probe(_Message, tag="probe"):
    probe: str


class Pong(_Message, tag="pong"):
    pass


class Frame(_Message, tag="frame"):
    """One position of a replay."""

    title: str
    at: int
    last: int
    seats: list[Sitter]
    scene: Scene
    motions: list[Motion]


Outgoing: TypeAlias = Snapshot | Refused | Closed | UnusedLink | SeatLink | Go | Probe | Pong | Frame
