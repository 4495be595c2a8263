"""One game's score on a pad: its hands, its totals, and entering or correcting a hand."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from cardnight.engine.errors import listing, quoted
from cardnight.engine.info import GameInfo
from cardnight.engine.pads import Hand, Marks, Pad
from cardnight.engine.results import Line, total
from cardnight.engine.setup import Setup
from cardnight.tables.errors import BadRequest, Refusal

_MOST_HANDS = 300
_SCORE = re.compile(r"[+-]?(\d{1,6}|\d{1,3},\d{3})", re.ASCII)

#: A hand as it is stored: each side's points, and what was tapped to arrive at them, if anything was.
Entered = dict[str, Any]


@dataclass(frozen=True)
class ScoreSheet:
    id: str
    info: GameInfo
    setup: Setup
    names: list[str]
    hands: list[Entered]
    #: Rises with each change, so that two phones cannot overwrite each other.
    version: int = 0
    room_id: str | None = None

    @cached_property
    def pad(self) -> Pad:
        if self.info.pad is None:
            raise BadRequest(f"{self.info.name} has no score to keep.")
        return self.info.pad(self.setup)

    @property
    def side_names(self) -> list[str]:
        return [listing([self.names[seat] for seat in side], "and") for side in self.pad.sides]

    def totals(self, before: int | None = None) -> list[int]:
        starts = [self.setup.scores[side[0]] if self.setup.scores else 0 for side in self.pad.sides]
        return [
            start + sum(hand["points"][at] or 0 for hand in self.hands[:before])
            for at, start in enumerate(starts)
        ]

    @cached_property
    def winners(self) -> list[int]:
        """The sides that have won."""
        return self.pad.winners(self._read_hands(), self.totals()) if self.hands else []

    @property
    def status(self) -> str:
        if self.winners:
            is_one = len(self.winners) == len(self.pad.sides[self.winners[0]]) == 1
            return f"{listing([self.side_names[side] for side in self.winners], 'and')} win{'s' * is_one}!"
        seat, does = self.pad.next_up(self._read_hands())
        return f"{self.names[seat]} {does}."

    @property
    def next_hand(self) -> int:
        return len(self.hands) - bool(self.hands and None in self.hands[-1]["points"])

    def lines_for(self, at: int, marks: Sequence[dict[str, Any]]) -> list[list[Line]]:
        try:
            return self.pad.lines(self._marks(self._one_each(marks)), self.totals(at))
        except ValueError as error:
            raise BadRequest(str(error)) from None

    def with_totals(self, at: int, typed: Sequence[str]) -> Self:
        return self._with(at, [_score(text) for text in self._one_each(typed)], None)

    def with_marks(self, at: int, marks: Sequence[dict[str, Any]]) -> Self:
        names = {field.name for field in self.pad.fields()}
        kept = [{name: value for name, value in each.items() if name in names} for each in marks]
        return self._with(at, [total(lines) if lines else None for lines in self.lines_for(at, kept)], kept)

    def without(self, at: int) -> Self:
        return replace(self, hands=self.hands[:at] + self.hands[at + 1 :], version=self.version + 1)

    def _with(self, at: int, points: list[int | None], marks: list[dict[str, Any]] | None) -> Self:
        if at > self.next_hand or at >= _MOST_HANDS or (at == len(self.hands) and self.winners):
            raise Refusal(f"No more can be entered; tap an earlier {self.pad.HAND} to correct it.")
        entered = points.index(None) if None in points else len(points)
        may_be_part = self.pad.GOES_BY_TURNS and at >= len(self.hands) - 1 and entered > 0
        if None in points and not (may_be_part and all(score is None for score in points[entered:])):
            raise BadRequest(f"Enter a score for {self.side_names[entered]}, even if it is 0.")
        try:
            self.pad.check(points, self.totals(at))
        except ValueError as error:
            raise BadRequest(str(error)) from None
        hands = [*self.hands[:at], {"points": points, "marks": marks}, *self.hands[at + 1 :]]
        return replace(self, hands=hands, version=self.version + 1)

    def _one_each(self, entries: Sequence[Any]) -> Sequence[Any]:
        if len(entries) != len(self.pad.sides):
            raise BadRequest(f"A {self.pad.HAND} has an entry for each of the {len(self.pad.sides)} sides.")
        return entries

    def _marks(self, entered: Sequence[dict[str, Any]]) -> list[Marks]:
        return [Marks(each, self.pad.fields()) for each in entered]

    def _read_hands(self) -> list[Hand]:
        return [Hand(hand["points"], hand["marks"] and self._marks(hand["marks"])) for hand in self.hands]


def _score(typed: str) -> int | None:
    text = "".join(typed.split()).replace("−", "-").replace("–", "-")
    if text and not _SCORE.fullmatch(text):
        raise BadRequest(f"A score is a whole number, such as 45 or -20, not {quoted(typed)}.")
    return int(text.replace(",", "")) if text else None
