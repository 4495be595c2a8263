"""What dice are worth, what may be banked, and who has won."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Final, final

from cardnight.engine.rules.results import Line, total
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase

FACES: Final[tuple[int, ...]] = (1, 2, 3, 4, 5, 6)
NO_SEAT: Final = -1
#: What a straight or three pairs is worth.
PATTERN: Final = 1500

_TRIPLE: Final = 3
_SINGLES: Final = {1: 100, 5: 50}


@final
class Dice:
    """How many dice are thrown, and what those kept from one roll are worth."""

    def __init__(self, count: int, has_straights: bool, doubles: bool) -> None:
        self.count = count
        self.has_straights = has_straights
        self.doubles = doubles
        # Playouts ask about the same few rolls again and again, so the answers are kept.
        self._ways_to_keep: dict[tuple[int, ...], list[tuple[int, ...]]] = {}
        self._points: dict[tuple[int, ...], int] = {}

    def kept_lines(self, kept: Sequence[int]) -> list[Line]:
        """The best that these dice can count."""
        if pattern := self._pattern(kept):
            return [Line(pattern, PATTERN)]
        return [line for face in FACES for line in self._face_lines(face, kept.count(face))]

    def points(self, kept: tuple[int, ...]) -> int:
        if kept not in self._points:
            self._points[kept] = total(self.kept_lines(kept))
        return self._points[kept]

    def idle_face(self, kept: Sequence[int]) -> int | None:
        """The face of a die among these that adds nothing, if there is one."""
        if self._pattern(kept):
            return None
        return next((face for face in kept if face not in _SINGLES and self._spare(kept.count(face))), None)

    def why_not_keep(self, kept: Sequence[int]) -> Phrase | None:
        face = self.idle_face(kept)
        if face is None:
            return None
        alike = Phrase("three or more") if self.doubles else Phrase("exactly three")
        if not self.has_straights:
            return Phrase("A {face} scores only as one of {so_many} alike.", face=face, so_many=alike)
        rule = template(
            "A {face} scores only as one of {so_many} alike, or when all the dice score together."
        )
        return Phrase(rule, face=face, so_many=alike)

    def ways_to_keep(self, roll: tuple[int, ...]) -> list[tuple[int, ...]]:
        """Each different choice of dice from a sorted roll in which every die scores."""
        if roll not in self._ways_to_keep:
            # Any other die scores only in a pattern, which is the whole roll.
            useful = [face for face in roll if face in _SINGLES or roll.count(face) >= _TRIPLE]
            some = [kept for size in range(len(useful)) for kept in combinations(useful, size + 1)]
            choices = dict.fromkeys([*some, roll] if roll else [])
            self._ways_to_keep[roll] = [kept for kept in choices if self.idle_face(kept) is None]
        return self._ways_to_keep[roll]

    def _pattern(self, kept: Sequence[int]) -> Phrase | None:
        """The name of what all the dice make together, if anything."""
        if not self.has_straights or len(kept) < self.count:
            return None
        if sorted(kept) == list(range(min(kept), min(kept) + self.count)):
            return Phrase("A straight")
        return Phrase("Three pairs") if all(kept.count(face) == 2 for face in kept) else None

    def _spare(self, alike: int) -> int:
        """How many of these dice of one face are left to count as singles."""
        return 0 if self.doubles and alike >= _TRIPLE else alike % _TRIPLE

    def _face_lines(self, face: int, alike: int) -> list[Line]:
        singles = self._spare(alike)
        grouped = alike - singles
        lines: list[Line] = []
        if grouped:
            triples = 2 ** (grouped - _TRIPLE) if self.doubles else grouped // _TRIPLE
            triple = 1000 if face == 1 else 100 * face
            lines.append(Line(Phrase("{n:word} {face}s", n=grouped, face=face), triples * triple))
        if singles and face in _SINGLES:
            lines.append(
                Line(Phrase("{n:A {face}|{n:word} {face}s}", n=singles, face=face), singles * _SINGLES[face])
            )
        return lines


#: Tables with the same dice share one object, and so all that has been worked out about it.
_shared_dice: Final = cache(Dice)


@final
class Scoring:
    """The closer is the seat that reached the target first, and so gave the others their last turn."""

    def __init__(self, setup: Setup) -> None:
        self.dice = _shared_dice(setup.number("dice"), setup.flag("straights"), setup.flag("doubling"))
        self.opening = setup.number("opening")
        self.target = setup.number("target")

    def least_to_bank(self, score: int) -> int:
        return self.opening if score == 0 and self.opening else 1

    def closes(self, score: int, closer: int) -> bool:
        """Whether banking up to this score makes its seat the closer."""
        return closer == NO_SEAT and score >= self.target


def first_leader(scores: Sequence[int]) -> int:
    return scores.index(max(scores))


def leader_after(scores: Sequence[int], leader: int, banker: int) -> int:
    """Of equal scores, the one banked first stays ahead."""
    return banker if scores[banker] > scores[leader] else leader


def winners(leader: int, closer: int, next_seat: int) -> list[int]:
    """The leader wins when the dice come back round to the closer."""
    return [leader] if next_seat == closer else []
