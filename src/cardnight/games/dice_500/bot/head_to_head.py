"""The chance of winning from each pair of scores, for two perfect players under the default rules.

`python -m scripts.solve_dice` works them out and writes the file.
"""

from functools import cache
from importlib.resources import files
from struct import Struct
from typing import Final

from cardnight.games.dice_500.dice import STEP
from cardnight.games.dice_500.options import OPTIONS
from cardnight.games.dice_500.rules import Dice500

FILE: Final = "head_to_head.bin"
#: Each chance is a whole number of parts of `CERTAIN`.
ENTRY: Final = Struct("<I")
CERTAIN: Final = 0xFFFFFFFF

#: The table has a row for a score of 0, and then one for each `STEP` of score below the target.
_ROWS: Final = 101
PLACES: Final = 3 * _ROWS * _ROWS


def covers(table: Dice500) -> bool:
    """Only starting scores can be negative, or at the target before the last turn."""
    return (
        table.players == 2
        and all(table.setup.options[option.name] == option.default for option in OPTIONS)
        and all(0 <= score < table.scoring.target for score in table.scores)
    )


def place(roller: int, waiter: int) -> int:
    """Points left over from a whole number of steps matter only in who has more, for that breaks ties."""
    spare = roller % STEP - waiter % STEP
    sheet = 0 if not spare else 1 if spare > 0 else 2
    return (sheet * _ROWS + _row(roller)) * _ROWS + _row(waiter)


def _row(score: int) -> int:
    return score // STEP + 1 if score else 0


def chance_of_roller(roller: int, waiter: int) -> float:
    """The chance of the seat whose turn is about to begin, given the two scores."""
    parts: int = ENTRY.unpack_from(_entries(), place(roller, waiter) * ENTRY.size)[0]
    return parts / CERTAIN


@cache
def _entries() -> bytes:
    return files("cardnight.games.dice_500.bot").joinpath(FILE).read_bytes()
