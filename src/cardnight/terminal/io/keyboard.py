"""The input, as a stream of lines. `live_keyboard` adds what needs a real terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from cardnight.terminal.io.lettering import printable
from cardnight.terminal.io.screen import Screen

#: Takes the words that are already typed, and returns the words that could come next.
Completer: TypeAlias = Callable[[list[str]], list[str]]


class Keyboard:
    """Reading raises `EOFError` when the input ends."""

    #: What has been typed of a line that is not yet entered.
    typed = ""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._put_back: str | None = None

    def read(self, prompt: str, completer: Completer | None = None) -> str:
        self._screen.write(prompt)
        line, self._put_back = self._put_back, None
        try:
            line = self._next_line() if line is None else line
        except (EOFError, KeyboardInterrupt):
            self._screen.write("\n")
            raise
        if not sys.stdin.isatty():
            self._screen.write(f"{line}\n")
        return line

    def put_back(self, line: str) -> None:
        """Keeps a line for the next prompt, so that piped input needs no blank line for "Press Enter"."""
        self._put_back = line

    def listen(self, seconds: float) -> str | None:
        """A line, if one is entered in time. With piped input nobody is watching, so it returns at once."""
        return None

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        yield

    def _next_line(self) -> str:
        raw = b"" if sys.stdin is None else sys.stdin.buffer.readline()
        if not raw:
            raise EOFError
        try:
            line = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            line = raw.decode(sys.stdin.encoding, "replace")
        return printable(line)
