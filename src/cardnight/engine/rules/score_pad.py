"""Keeping the score of a game that is played with real cards. Each such game fills in a `Pad`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Final, Literal, NamedTuple

from mypy_extensions import mypyc_attr

from cardnight.engine.cards.cards import CLUBS, JOKER, RANK_LABELS, Card, card_of
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words

RANK_KEYS: Final[tuple[str, ...]] = RANK_LABELS[1:]
JOKER_KEY: Final = "Joker"

_MOST_MARKS: Final = 200


class Field(NamedTuple):
    """Something that is entered for each side: keys tapped, groups of them, a count, or a tick."""

    name: str
    label: Words
    kind: Literal["taps", "groups", "count", "tick"]
    keys: tuple[str, ...] = ()
    #: The button that ends one of its groups and starts another.
    next_group: Words = ""


class Marks:
    """What was entered for one side. Cards are tapped by rank alone."""

    def __init__(self, entered: Mapping[str, Any], fields: Sequence[Field]) -> None:
        self._entered = entered
        for field in fields:
            if field.name in entered and not _fits(field, entered[field.name]):
                raise ValueError(Phrase("What was entered for '{field}' cannot be read.", field=field.label))

    def is_blank(self) -> bool:
        return not any(any(value) if isinstance(value, list) else value for value in self._entered.values())

    def tick(self, name: str) -> bool:
        return bool(self._entered.get(name))

    def count(self, name: str) -> int:
        return int(self._entered.get(name, 0))

    def groups(self, name: str) -> list[list[str]]:
        return [group for group in self._entered.get(name, ()) if group]

    def cards(self, name: str) -> list[Card]:
        return [_card(key) for key in self._entered.get(name, ())]

    def melds(self, name: str) -> list[list[Card]]:
        return [[_card(key) for key in group] for group in self.groups(name)]


class Hand(NamedTuple):
    #: For each side; None for a turn that has yet to be taken.
    points: Sequence[int | None]
    #: None if any of it was entered as a total.
    marks: Sequence[Marks] | None


class Ending(NamedTuple):
    winners: list[int]
    #: How many scores the game ran to, reading along each hand in turn. Any after those do not count.
    length: int


@mypyc_attr(allow_interpreted_subclasses=True)
class Pad:
    """Whatever is impossible is a `ValueError` that says why. Scores and totals go by side."""

    HAND: ClassVar[str] = "hand"
    #: Whether sides score one after another, so that a row can be part filled.
    GOES_BY_TURNS: ClassVar[bool] = False
    #: Whether one side's cards can be scored only beside everyone else's.
    IS_TAPPED_TOGETHER: ClassVar[bool] = False

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.sides: list[Sequence[int]] = [(seat,) for seat in range(setup.players)]

    def starting_totals(self) -> list[int]:
        return [self.setup.scores[side[0]] if self.setup.scores else 0 for side in self.sides]

    def fields(self) -> list[Field]:
        raise NotImplementedError

    def lines(self, marks: Sequence[Marks], totals: Sequence[int]) -> list[list[Line]]:
        """Each side's score for a hand, given the totals before it. No lines is a turn not yet taken."""
        raise NotImplementedError

    def check(self, points: Sequence[int | None], totals: Sequence[int]) -> None:
        """Object to a hand's points, however they were entered."""

    def winners(self, hands: Sequence[Hand], totals: Sequence[int]) -> list[int]:
        """The sides that win with the last of these hands, which brought the totals to these."""
        raise NotImplementedError

    def ending(self, hands: Sequence[Hand]) -> Ending | None:
        """The first moment at which the game was won, since a correction can move it to any hand."""
        totals = self.starting_totals()
        for played, hand in enumerate(hands, 1):
            totals = added(totals, hand.points)
            if winners := self.winners(hands[:played], totals):
                return Ending(winners, played * len(totals))
        return None

    def note(self, total: int) -> Words:
        """What a side with this total needs to know."""
        return ""

    def next_up(self, hands: Sequence[Hand]) -> Phrase:
        """Who starts things off now, and what they do."""
        return Phrase("{who} deal[s].", seat=(len(hands) - 1) % self.setup.players)


def added(totals: Sequence[int], points: Sequence[int | None]) -> list[int]:
    return [total + (points[side] or 0) for side, total in enumerate(totals)]


def check_enough_cards(cards: Sequence[Card], decks: int) -> None:
    for card, count in Counter(cards).items():
        most = decks * (2 if card is JOKER else 4)
        if count > most:
            too_many = template("That makes {count} {rank:ranks}, and there are only {most}.")
            raise ValueError(Phrase(too_many, count=count, rank=card.rank, most=most))


def _card(key: str) -> Card:
    return JOKER if key == JOKER_KEY else card_of(RANK_KEYS.index(key) + 1, CLUBS)


def _fits(field: Field, value: object) -> bool:
    if field.kind == "tick":
        return isinstance(value, bool)
    if field.kind == "count":
        return isinstance(value, int) and 0 <= value <= _MOST_MARKS
    groups = value if field.kind == "groups" else [value]
    if not isinstance(groups, list) or not all(isinstance(group, list) for group in groups):
        return False
    taps = [key for group in groups for key in group]
    return len(groups) + len(taps) <= _MOST_MARKS and all(key in field.keys for key in taps)
