"""The output: a terminal that is redrawn in place, or a stream of lines."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from rich.console import Console
from rich.text import Text

from cardnight.engine.scene.blocks import Block, Span, TextLine
from cardnight.engine.scene.drawing import WIDTH, Artist
from cardnight.terminal.io.lettering import can_show_symbols, in_ascii

_WIDEST: Final = 110
_NARROWEST: Final = 30
_STYLES: Final = {
    "black card": "color(16) on color(231)",
    "red card": "color(160) on color(231)",
    "black lit": "color(16) on color(228)",
    "red lit": "color(160) on color(228)",
    "back": "color(153) on color(25)",
    "red": "bold red",
    "gold": "bold yellow",
    "strong": "bold",
    "faint": "dim",
    "turn": "bold green",
    "notice": "bold yellow",
}
_HOME: Final = "\x1b[H"
_ERASE_TO_RIGHT: Final = "\x1b[K"
_ERASE_BELOW: Final = "\x1b[J"


class Screen:
    def __init__(self, ascii_only: bool) -> None:
        self.symbols = not ascii_only and can_show_symbols()
        self._console = Console(highlight=False, markup=False, emoji=False)
        is_capable = not (self._console.is_dumb_terminal or self._console.legacy_windows)
        self._has_colour = is_capable and self._console.is_terminal and not os.environ.get("NO_COLOR")
        #: Whether a person is at a terminal that can be redrawn.
        self.is_live = is_capable and sys.stdout.isatty() and sys.stdin is not None and sys.stdin.isatty()
        self._last_frame = ""

    @property
    def width(self) -> int:
        # The last column is left free, since terminals disagree about what writing in it does.
        columns = self._console.width if sys.stdout.isatty() else WIDTH
        return max(min(columns, _WIDEST), _NARROWEST) - 1

    @property
    def height(self) -> int:
        return self._console.height

    def artist(self, boxed: bool = False) -> Artist:
        return Artist(self.width, self.symbols, boxed)

    def legible(self, text: str) -> str:
        return text if self.symbols else in_ascii(text)

    def write(self, text: str) -> None:
        self._last_frame = ""
        sys.stdout.write(self.legible(text))
        sys.stdout.flush()

    def print(self, block: Block) -> None:
        self.write("".join(f"{self._painted(line)}\n" for line in block))

    def redraw(self, block: Block, last_line: str = "") -> None:
        """Replace all that is on the screen, in one write so that it does not flicker."""
        lines = "".join(f"{self._painted(line)}{_ERASE_TO_RIGHT}\n" for line in block)
        frame = f"{_HOME}{lines}{last_line}{_ERASE_BELOW}"
        if frame != self._last_frame:
            self.write(frame)
        self._last_frame = frame

    def scroll_away(self) -> None:
        """The nearest that a stream of lines comes to clearing the screen."""
        is_watched = sys.stdout.isatty() or (sys.stdin is not None and sys.stdin.isatty())
        self.write("\n" * (self.height if is_watched else 1) + "=" * self.width + "\n")

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        """Switches to the alternate screen, which has no scrollback in which to find someone's cards."""
        if self.is_live:
            with self._console.screen(hide_cursor=False):
                yield
        else:
            yield

    def markdown(self, page: str) -> Block:
        from rich.markdown import Markdown  # slow to import, and few commands need it

        options = self._console.options.update_width(self.width)
        lines = self._console.render_lines(Markdown(self.legible(page), hyperlinks=False), options, pad=False)
        return [[Span(part.text, str(part.style or "")) for part in line] for line in lines]

    def _painted(self, line: TextLine) -> str:
        if not self._has_colour:
            return "".join(span.text for span in line).rstrip()
        text = Text.assemble(*[(span.text, _STYLES.get(span.style, span.style)) for span in line])
        text.rstrip()
        with self._console.capture() as capture:
            self._console.print(text, end="", soft_wrap=True)
        return capture.get()
