"""What dice are worth."""

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from cardnight.engine.results import Line, total

DICE: Final = 5
FACES: Final[tuple[int, ...]] = (1, 2, 3, 4, 5, 6)
OPENING: Final = 500
TARGET: Final = 5000

_TRIPLE: Final = 3
_SINGLES: Final = {1: 100, 5: 50}


def kept_lines(dice: Sequence[int]) -> list[Line]:
    """The best that these dice of one roll can count."""
    lines: list[Line] = []
    for face in FACES:
        triples, singles = divmod(dice.count(face), _TRIPLE)
        if triples:
            lines.append(Line(f"Three {face}s", 1000 if face == 1 else 100 * face))
        if singles and face in _SINGLES:
            lines.append(Line(f"A {face}" if singles == 1 else f"Two {face}s", singles * _SINGLES[face]))
    return lines


def points(dice: Sequence[int]) -> int:
    return total(kept_lines(dice))


def idle_face(dice: Sequence[int]) -> int | None:
    """The face of a die among these that adds nothing, if there is one."""
    for face in dice:
        if face not in _SINGLES and dice.count(face) != _TRIPLE:
            return face
    return None


def ways_to_keep(roll: Sequence[int]) -> list[tuple[int, ...]]:
    """Each different choice of dice from a roll in which every die scores."""
    choices = [dice for size in range(len(roll)) for dice in combinations(sorted(roll), size + 1)]
    return [dice for dice in dict.fromkeys(choices) if idle_face(dice) is None]
