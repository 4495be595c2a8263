"""What happens in a game, as data. The log, the bots' memory and a review all read these.

An event is what everyone at the table saw or heard, so it never names a hidden card. What only one
seat saw is in the `trail`. A game's own events are in its `events.py`; here are those that many share.
"""

from functools import cache
from typing import Any, ClassVar

import msgspec
from msgspec.structs import asdict

from cardnight.engine.cards.cards import Card, card_named
from cardnight.engine.words.phrases import Phrase, as_phrase
from cardnight.engine.words.plain_data import words_from_plain, words_to_plain


class Event(msgspec.Struct, gc=False, tag=True, tag_field="event"):
    """Its fields are numbers, booleans, cards, or tuples of those. They are never changed."""

    #: The template of its line in the log, whose blanks are its fields.
    LINE: ClassVar[str] = ""
    #: Seconds for which a screen holds the table as it is when this is announced. With any, it is a moment.
    HOLD: ClassVar[float] = 0.0
    #: What a moment sounds like, apart from its cards and dice: "knock", or nothing.
    SOUND: ClassVar[str] = ""

    def line(self) -> Phrase:
        return Phrase(self.LINE, **asdict(self))


class Act(Event):
    """Something that one seat did, or that befell it. Its line calls that seat `{who}`."""

    seat: int


class Dealt(Act):
    LINE = "{who} deal[s]."


class DealtAndTurnedUp(Act):
    LINE = "{who} deal[s], and turn[s] up {cards}."
    cards: tuple[Card, ...]


class DealtWholeDeck(Act):
    LINE = "{who} deal[s] out the whole deck."


class Drew(Act):
    LINE = "{who} draw[s] a card."


class Played(Act):
    LINE = "{who} play[s] {card}."
    card: Card


class Discarded(Act):
    LINE = "{who} discard[s] {card}."
    card: Card


class Melded(Act):
    LINE = "{who} meld[s] {cards}."
    cards: tuple[Card, ...]


class Removed(Act):
    LINE = "{who} remove[s] {cards}."
    cards: tuple[Card, ...]


class TurnedUp(Act):
    LINE = "{who} turn[s] up {card}."
    card: Card


class Passed(Act):
    LINE = "{who} pass[es]."


class MissedTurn(Act):
    LINE = "{who} miss[es] a turn."


class Reshuffled(Event):
    LINE = "The discards are shuffled to make a new stock."


class Reported(Event):
    """A hand has been scored, or the game decided."""

    LINE = "{headline}"
    HOLD = 2.0
    headline: Phrase


class Said(Event):
    """A line that a game wrote with `say`."""

    LINE = "{words}"
    words: Phrase


def events_to_plain(events: list[Event]) -> list[dict[str, Any]]:
    plain: list[dict[str, Any]] = msgspec.json.decode(msgspec.json.encode(events, enc_hook=_to_plain))
    return plain


def events_from_plain(plain: list[dict[str, Any]], rules_module: str) -> list[Event]:
    return [msgspec.convert(each, _kind(each["event"], rules_module), dec_hook=_from_plain) for each in plain]


def kinds_of_event(base: type[Event] = Event) -> list[type[Event]]:
    return [kind for child in base.__subclasses__() for kind in (child, *kinds_of_event(child))]


@cache
def _kind(name: str, rules_module: str) -> type[Event]:
    """Two games may each have an event of one name. A game's own, or else the shared one, is meant."""
    named = [kind for kind in kinds_of_event() if kind.__name__ == name]
    package = rules_module.rpartition(".")[0] or rules_module
    own = [kind for kind in named if f"{kind.__module__}.".startswith(f"{package}.")]
    shared = [kind for kind in named if kind.__module__ == __name__]
    return (own or shared or named)[0]


def _to_plain(value: object) -> object:
    return value.text if isinstance(value, Card) else words_to_plain(value)


def _from_plain(kind: type, data: Any) -> object:
    return card_named(data) if kind is Card else as_phrase(words_from_plain(data))
