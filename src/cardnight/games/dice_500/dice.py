"""What the dice kept from one roll are worth."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Final, final

from cardnight.engine.rules.options import Value
from cardnight.engine.rules.results import Line, total
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.games.dice_500.options import SCORES

FACES: Final[tuple[int, ...]] = (1, 2, 3, 4, 5, 6)

#: Whatever dice score is a multiple of this.
STEP: Final = 50
_TRIPLE: Final = 3
_SINGLES: Final = {1: 100, 5: 50}
_ALIKE_ROWS: Final = {4: "four_alike", 5: "five_alike", 6: "six_alike"}
#: The patterns of six dice, by how many there are of each face.
_PATTERN_ROWS: Final = {(2, 2, 2): "three_pairs", (2, 4): "four_and_a_pair", (3, 3): "two_triples"}
_LABELS: Final = {row.name: row.label for row in SCORES.rows}


@final
class Dice:
    """How many dice are thrown, and the `SCORES` chart for them."""

    def __init__(self, count: int, rows: dict[str, Value]) -> None:
        self.count = count
        self._rows = rows
        patterns = ["straight", *_PATTERN_ROWS.values()] if count == len(FACES) else ["straight"]
        self._patterns = {name: points for name in patterns if isinstance(points := rows[name], int)}
        # Playouts ask about the same few rolls again and again, so the answers are kept.
        self._ways_to_keep: dict[tuple[int, ...], list[tuple[int, ...]]] = {}
        self._points: dict[tuple[int, ...], int] = {}

    def kept_lines(self, kept: Sequence[int]) -> list[Line]:
        """The best that these dice can count."""
        by_face = [line for face in FACES for line in self._face_lines(face, kept.count(face))]
        pattern = self._pattern(kept)
        if pattern and (self._idle_alone(kept) or total(pattern) >= total(by_face)):
            return pattern
        return by_face

    def points(self, kept: tuple[int, ...]) -> int:
        if kept not in self._points:
            self._points[kept] = total(self.kept_lines(kept))
        return self._points[kept]

    def idle_face(self, kept: Sequence[int]) -> int | None:
        """The face of a die among these that adds nothing, if there is one."""
        return None if self._pattern(kept) else self._idle_alone(kept)

    def why_not_keep(self, kept: Sequence[int]) -> Phrase | None:
        face = self.idle_face(kept)
        if face is None:
            return None
        sizes = [size for size in range(_TRIPLE, min(self.count, 5) + 1) if self._alike(face, size)]
        alike = Phrase("three or more") if len(sizes) == 3 else Phrase("exactly {sizes:word or}", sizes=sizes)
        if not self._patterns:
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

    def _pattern(self, kept: Sequence[int]) -> list[Line]:
        """What all the dice make together, if anything."""
        if not self._patterns or len(kept) < self.count:
            return []
        shape = tuple(sorted([kept.count(face) for face in set(kept)]))
        is_straight = sorted(kept) == list(range(min(kept), min(kept) + self.count))
        name = "straight" if is_straight else _PATTERN_ROWS.get(shape, "")
        return [Line(_LABELS[name], self._patterns[name])] if name in self._patterns else []

    def _idle_alone(self, kept: Sequence[int]) -> int | None:
        return next((face for face in kept if not self._face_lines(face, kept.count(face))), None)

    def _alike(self, face: int, size: int) -> int:
        """What so many of a face are worth as one group, or 0 if they make none."""
        triple = int(self._rows["three_ones"]) if face == 1 else 100 * face
        if size <= _TRIPLE:
            return triple if size == _TRIPLE else 0
        rule, extra = self._rows[_ALIKE_ROWS[size]], size - _TRIPLE
        if isinstance(rule, int):
            return rule
        return triple << extra if rule == "double" else triple * (extra + 1) if rule == "add" else 0

    def _face_lines(self, face: int, count: int) -> list[Line]:
        """The best way to count every one of these dice, or no lines if there is none."""
        ways: list[list[Line]] = []
        for size in range(count, _TRIPLE - 1, -1):
            points, rest = self._alike(face, size), self._face_lines(face, count - size)
            if points and (rest or size == count):
                ways.append([Line(Phrase("{n:word} {face}s", n=size, face=face), points), *rest])
        if count and face in _SINGLES:
            label = Phrase("{n:A {face}|{n:word} {face}s}", n=count, face=face)
            ways.append([Line(label, count * _SINGLES[face])])
        return max(ways, key=total) if ways else []


def dice_for(setup: Setup) -> Dice:
    return _shared(setup.number("dice"), tuple(SCORES.rows_in(setup.options).items()))


@lru_cache(maxsize=64)
def _shared(count: int, rows: tuple[tuple[str, Value], ...]) -> Dice:
    """Tables with the same dice share one object, and so all that has been worked out about it."""
    return Dice(count, dict(rows))
