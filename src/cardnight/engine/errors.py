"""The ways in which a move, a set-up or a record is turned down."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any, Final

from mypy_extensions import mypyc_attr

#: What the rules may raise when they are handed a position that play could never have reached.
POSITION_FAULTS: Final = (ArithmeticError, AttributeError, LookupError, StopIteration, TypeError)


@mypyc_attr(native_class=False)
class IllegalMove(Exception):
    """A move that was refused. The message names the rule, and the game is as it was."""

    #: The message as a `Phrase`, if a rule gave it. `message_of` reads this.
    phrase: Any = None


@mypyc_attr(native_class=False)
class UnreadableMove(IllegalMove):
    """Text that is no move of this game."""


@mypyc_attr(native_class=False)
class AmbiguousMove(IllegalMove):
    """Text that could be any of several legal moves."""

    readings: tuple[str, ...] = ()


def listing(items: Iterable[object], last: str = "or") -> str:
    """'a, b or c'."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(value: object) -> str:
    """What someone typed, short and printable enough to stand in a one-line message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[:41])
    return f"'{text[:40]}...'" if len(text) > 40 else f"'{text}'"


def at_least_one(given: object, subject: str) -> int:
    """`subject` begins the refusal, as in "The number of games is"."""
    if not isinstance(given, Integral) or int(given) < 1:
        raise ValueError(f"{subject} a whole number above 0, not {given!r}.")
    return int(given)
