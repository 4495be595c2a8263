"""One game's score on a pad: what is written there, and what it all comes to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from cardnight.engine.info import GameInfo
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.score_pad import Ending, Hand, Marks, Pad, added
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase, Words, message_of
from cardnight.games.catalogue import find_game
from cardnight.tables.errors import BadRequest, refusing_bad_values
from cardnight.tables.score_pads import blank

#: What was tapped in for one side, by field.
Tapped = dict[str, Any]


class Row(NamedTuple):
    """A hand as it is written. Its id is its place among the rows, which it keeps even when removed."""

    #: Each side's score; None for a turn that has not been taken.
    points: list[int | None]
    #: What was tapped in for each side; None for a side whose total was typed.
    marks: list[Tapped | None]
    #: A unique id for the change that last wrote this row.
    revision: str = ""
    is_removed: bool = False

    def reads_as(self, other: "Row") -> bool:
        if self.is_removed or other.is_removed:
            return self.is_removed == other.is_removed
        return (self.points, self.marks) == (other.points, other.marks)


class Change(NamedTuple):
    row_id: int
    before: Row
    after: Row


@dataclass(frozen=True)
class ScoreSheet:
    """Only the rows are stored. Totals and winners are derived, so they follow any correction."""

    id: str
    #: The id of one of the games, or of a blank pad's.
    game: str
    setup: Setup
    names: list[str]
    room_id: str | None = None
    rows: Sequence[Row] = ()
    #: The last few changes, oldest first, so that they can be undone.
    changes: Sequence[Change] = ()
    #: Rises with each change, so that a phone can tell the later of two replies.
    version: int = 0
    is_removed: bool = False

    @cached_property
    def pad(self) -> Pad:
        if (info := self.info) is None:
            return blank.BlankPad(self.setup)
        if info.pad is None:
            raise BadRequest("{game:words} has no score to keep.", game=info.name)
        return info.pad(self.setup)

    @property
    def info(self) -> GameInfo | None:
        """None for a blank pad."""
        return find_game(self.game) if blank.title_of(self.game) is None else None

    @property
    def is_stopped(self) -> bool:
        """Whether it is a blank pad's game that is over only because its players have said so."""
        return self.info is None and 0 < self.setup.number("stops_after") <= len(self.hands)

    @property
    def side_names(self) -> list[Phrase]:
        return [Phrase("{names:and}", names=[self.names[seat] for seat in side]) for side in self.pad.sides]

    @cached_property
    def hands(self) -> dict[int, Row]:
        """The rows that are on the pad, by id."""
        return {row_id: row for row_id, row in enumerate(self.rows) if not row.is_removed}

    def row(self, row_id: int) -> Row:
        """The row with this id. One that has yet to be written comes back blank, and marked as removed."""
        sides = len(self.pad.sides)
        unwritten = Row([None] * sides, [None] * sides, is_removed=True)
        return self.rows[row_id] if row_id < len(self.rows) else unwritten

    def hands_before(self, row_id: int) -> int:
        return self._hands_before[min(row_id, len(self.rows))]

    def title(self, row_id: int) -> Phrase:
        """The row's name, such as "round 3"."""
        return Phrase("{hand:words} {number}", hand=self.pad.HAND, number=self.hands_before(row_id) + 1)

    @property
    def winners(self) -> list[int]:
        """The sides that have won."""
        return [] if self._ending is None else self._ending.winners

    @property
    def last_counted(self) -> int:
        """The id of the row in which a game that is over ended."""
        return max(row_id for row_id in self.hands if self.counted(row_id))

    def counted(self, row_id: int) -> int:
        """How many of a row's sides, from the first, come before the end of the game."""
        sides = len(self.pad.sides)
        if self._ending is None:
            return sides
        return min(max(self._ending.length - self.hands_before(row_id) * sides, 0), sides)

    def counted_points(self, row_id: int) -> list[int | None]:
        counted = self.counted(row_id)
        return [score if side < counted else None for side, score in enumerate(self.rows[row_id].points)]

    def late_points(self, row_id: int) -> list[int | None]:
        """The row's points that come after the end of the game, and so do not count."""
        counted = self.counted(row_id)
        return [None if side < counted else score for side, score in enumerate(self.rows[row_id].points)]

    def totals(self, before: int | None = None) -> list[int]:
        return self._running_totals[-1 if before is None else self.hands_before(before)]

    @property
    def status(self) -> Phrase:
        """Who has won, or what comes next. Players are given by seat, so word it with their names."""
        if self.winners:
            return Phrase(
                "{who} win[s]!", seat=[seat for side in self.winners for seat in self.pad.sides[side]]
            )
        return self.pad.next_up(self._played)

    @property
    def next_row(self) -> int | None:
        """The id of the row where the next score goes, or None once the game is over."""
        if self.winners:
            return None
        return max(self.hands) if self.hands and None in self._played[-1].points else len(self.rows)

    def lines(self, row_id: int, marks: Sequence[Tapped | None]) -> list[list[Line]]:
        with refusing_bad_values():
            return self.pad.lines([self.read(each) for each in marks], self.totals(row_id))

    def read(self, tapped: Tapped | None) -> Marks:
        with refusing_bad_values():
            return Marks(tapped or {}, self.pad.fields())

    def check(self, row_id: int, sides: Sequence[int]) -> None:
        """Raises `BadRequest` if a score is missing from the row, or these sides' scores are impossible."""
        written, played = self.rows[row_id].points, self._played[self.hands_before(row_id)].points
        for side in range(self.counted(row_id)):
            if written[side] is None and played[side] is not None:
                raise BadRequest("Enter a score for {name}, even if it is 0.", name=self.side_names[side])
        points = [score if side in sides else None for side, score in enumerate(self.counted_points(row_id))]
        with refusing_bad_values():
            self.pad.check(points, self.totals(row_id))

    def doubt(self, row_id: int) -> Words:
        """Why a hand is impossible after the ones before it, or "". It still counts as written."""
        marks = self.rows[row_id].marks
        try:
            if self.counted(row_id):
                self.check(row_id, range(len(marks)))
                if any(marks):
                    self.lines(row_id, marks)
        except BadRequest as objection:
            return message_of(objection)
        return ""

    @cached_property
    def _hands_before(self) -> list[int]:
        return list(accumulate((not row.is_removed for row in self.rows), initial=0))

    @cached_property
    def _played(self) -> list[Hand]:
        """A blank is a turn that is still to come, unless play has gone past it: then it scored nothing."""
        played, last = [], max(self.hands, default=None)
        for row_id, (points, marks, *_) in self.hands.items():
            taken = len(points)
            while self.pad.GOES_BY_TURNS and row_id == last and taken > 1 and points[taken - 1] is None:
                taken -= 1
            tapped = None if None in marks else [self.read(each) for each in marks]
            played.append(Hand([*[score or 0 for score in points[:taken]], *points[taken:]], tapped))
        return played

    @cached_property
    def _ending(self) -> Ending | None:
        return self.pad.ending(self._played)

    @cached_property
    def _running_totals(self) -> list[list[int]]:
        return list(
            accumulate(map(self.counted_points, self.hands), added, initial=self.pad.starting_totals())
        )
