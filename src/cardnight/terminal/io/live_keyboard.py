"""A real keyboard: line editing, history, completion, and listening while the bots play."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completion
from prompt_toolkit.completion import Completer as ToolkitCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_input
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.keys import Keys
from prompt_toolkit.shortcuts import CompleteStyle

from cardnight.terminal.io.keyboard import Completer, Keyboard
from cardnight.terminal.io.screen import Screen

_POLL_EVERY: Final = 0.02


class _Words(ToolkitCompleter):
    def __init__(self, completer: Completer | None) -> None:
        self._completer = completer

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        *before, begun = document.text_before_cursor.rpartition(";")[2].replace(",", " ").split(" ")
        for word in self._completer([word for word in before if word]) if self._completer else []:
            if word.lower().startswith(begun.lower()):
                yield Completion(f"{word} ", -len(begun), display=word)


class LiveKeyboard(Keyboard):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._input = create_input()
        self._session: PromptSession[str] = PromptSession(
            input=self._input, complete_style=CompleteStyle.READLINE_LIKE, complete_while_typing=False
        )

    def read(self, prompt: str, completer: Completer | None = None) -> str:
        begun, self.typed = self.typed, ""
        line = self._session.prompt(self._screen.legible(prompt), completer=_Words(completer), default=begun)
        # What was typed is on the screen, so the next frame must be drawn even if it is the same.
        self._screen.write("")
        return " ".join(line.split())

    def put_back(self, line: str) -> None:
        """Drops the line: it was typed at "Press Enter", before the person could see the next question."""

    def listen(self, seconds: float) -> str | None:
        deadline = time.monotonic() + seconds
        while True:
            presses = get_typeahead(self._input) + self._input.read_keys()
            for at, press in enumerate(presses):
                if press.key in (Keys.ControlM, Keys.ControlJ):
                    store_typeahead(self._input, presses[at + 1 :])
                    line, self.typed = self.typed, ""
                    return line.strip()
                self._press(press.key)
            if self._input.closed:
                raise EOFError
            if time.monotonic() >= deadline:
                return None
            time.sleep(_POLL_EVERY)

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        with self._input.raw_mode():
            yield

    def _press(self, key: str) -> None:
        if key == Keys.ControlC:
            raise KeyboardInterrupt
        if key == Keys.ControlD:
            raise EOFError
        if key == Keys.Backspace and self.typed:
            self.typed = self.typed[:-1]
            self._screen.write("\b \b")
        elif len(key) == 1 and key.isprintable():
            self.typed += key
            self._screen.write(key)
