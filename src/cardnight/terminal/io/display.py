"""Showing views: a whole frame on a live screen, or only what is new in a stream of lines."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from msgspec.structs import replace

from cardnight.engine.cards.cards import card_named
from cardnight.engine.game import View
from cardnight.engine.info import GameInfo
from cardnight.engine.scene.blocks import Block
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.scene import Face, Panel, Scene, Spot, things_in
from cardnight.engine.words.phrases import Voice
from cardnight.terminal.io.keyboard import Keyboard
from cardnight.terminal.io.screen import Screen

_LEAST_LOG: Final = 3
_MOST_NEWS = 60
_MOST_LOG = 8


class Quit(Exception):
    """Someone has asked to leave."""


def is_leaving(line: str) -> bool:
    return line.lower() in ("quit", "exit")


def moves_name_seats(view: View) -> bool:
    """Whether any of the game's moves is written with a seat's number."""
    return any(part.usage == "SEAT" for verb in view.position.VERBS for part in verb.parts)


class Display:
    def __init__(self, screen: Screen, info: GameInfo, names: Sequence[str]) -> None:
        self.screen = screen
        self.keyboard = _keyboard_for(screen)
        self.names = [screen.legible(name) for name in names]
        self.helps = {aid.name for aid in info.helps if aid.is_on_at_first}
        self.sorts_by_suit = False
        self._is_roomy = True
        self._lines_told = 0
        self._last_printed: Block = []
        #: For each tip, the version of the view with which it was first shown.
        self._tips: dict[tuple[int | None, str], int] = {}

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        with self.screen.taken_over(), self.keyboard.taken_over():
            yield

    def voice(self, seat: int | None) -> Voice:
        return Voice(self.names, seat, self.screen.symbols)

    def scene(self, view: View) -> Scene:
        scene = view.scene(Lens(self.voice(view.seat), frozenset(self.helps)))
        scene.panels = [replace(panel, name=_name_shown(panel, view)) for panel in scene.panels]
        for thing in things_in(scene):
            if self.sorts_by_suit and isinstance(thing, Spot) and thing.shape == "hand":
                thing.faces.sort(key=_suit_of)
        return scene

    def ask(self, view: View, menu: str, notice: str = "", prompt: str = "") -> None:
        """Show the table to someone who is about to type."""
        scene, artist = self.scene(view), self.screen.artist()
        said = artist.prose(scene.progress) + artist.prose(scene.prompt, "strong")
        said = artist.prose(self._tip(view, scene), "faint") + said + artist.prose(menu, "faint")
        if self.screen.is_live:
            self.frame(scene, said + artist.prose(notice, "notice"), prompt and prompt + self.keyboard.typed)
            return
        self.tell_news(view)
        shown = [[], *artist.table(scene), *said]
        self.screen.print((shown if shown != self._last_printed else []) + artist.prose(notice, "notice"))
        self._last_printed = shown

    def watch(self, view: View, menu: str = "", notice: str = "") -> None:
        """Show the table while nobody need type."""
        if self.screen.is_live:
            scene, artist = self.scene(view), self.screen.artist()
            foot = artist.prose(scene.prompt) + artist.prose(menu, "faint") + artist.prose(notice, "notice")
            self.frame(scene, foot, self.keyboard.typed)
        else:
            self.tell_news(view)

    def frame(self, scene: Scene, foot: Block, last_line: str = "") -> None:
        """Fill a live screen. Cards are boxed until the first time that they do not fit."""
        room = self.screen.height - len(foot) - 1
        table = self.screen.artist(boxed=self._is_roomy).table(scene)
        if self._is_roomy and len(table) + _LEAST_LOG > room:
            self._is_roomy = False
            table = self.screen.artist().table(scene)
        if len(table) + _LEAST_LOG > room:
            table = [line for line in table if line]
        log = self._paragraphs(scene.log[-_MOST_LOG:])
        log = log[max(len(log) - min(max(room - len(table), 1), _MOST_LOG), 0) :]
        lines = table + log + foot
        if len(lines) >= self.screen.height:
            more = self.screen.artist().prose("(Type table to see the top of the table.)", "faint")
            lines = more + lines[len(lines) - self.screen.height + len(more) + 1 :]
        self.screen.redraw(lines, last_line)

    def curtain(self, public: View, seat: int) -> None:
        """Clear away one person's cards, and wait for the next person."""
        call = f"Pass the keyboard to {self.names[seat]}."
        if self.screen.is_live:
            self.frame(self.scene(public), self.screen.artist().prose(call, "notice"))
        else:
            self.tell_news(public)
            self.screen.print(self.screen.artist().prose(call))
        self.wait_for_enter("Press Enter when nobody else is looking. ")

    def hide_cards(self) -> None:
        """Scrolls the cards out of sight. A live screen needs no help, since each frame replaces the last."""
        if not self.screen.is_live:
            self.screen.scroll_away()
        self._last_printed = []

    def result(self, view: View, is_waited_for: bool) -> None:
        """Show a hand's last moves, and then its score breakdown."""
        scene = self.scene(view)
        if scene.result is None:
            return
        headline = scene.result.headline
        back = scene.log[::-1].index(headline) if headline in scene.log else 0
        sheet = self.screen.artist().sheet(scene.result)
        if self.screen.is_live:
            self.page([*self._paragraphs(scene.log[: -back - 1][-_LEAST_LOG:]), [], *sheet])
            return
        self.tell_news(view, holding_back=back + 1)
        self._lines_told += 1
        self.screen.print([[], *sheet])
        if is_waited_for:
            self.wait_for_enter("Press Enter to go on. ")

    def ending(self, view: View) -> Block:
        scene, artist = self.scene(view), self.screen.artist()
        sheet = [] if scene.result is None else artist.sheet(scene.result)
        return [[], *artist.table(scene), *sheet, *artist.prose(scene.prompt, "turn")]

    def page(self, lines: Block) -> None:
        """Show some text, a screenful at a time."""
        if not self.screen.is_live:
            self.screen.print(lines)
            return
        size = max(self.screen.height - 2, 1)
        for start in range(0, len(lines), size):
            self.screen.redraw(lines[start : start + size])
            self.wait_for_enter(f"Press Enter {'for more' if start + size < len(lines) else 'to go on'}. ")

    def log(self, view: View) -> Block:
        return self._paragraphs(self.scene(view).log or ["Nothing has happened yet."])

    def wait_for_enter(self, prompt: str) -> None:
        line = self.keyboard.read(prompt)
        if is_leaving(line):
            raise Quit
        if line:
            self.keyboard.put_back(line)

    def tell_news(self, view: View, holding_back: int = 0) -> None:
        """Print the lines of the log that have not been printed."""
        journal = view.position.journal
        untold = journal.events.length - self._lines_told
        if untold > holding_back:
            news = journal.events.since(journal.events.length - min(untold, _MOST_NEWS))[
                : -holding_back or None
            ]
            self.screen.print(self._paragraphs([self.voice(view.seat).say(event.line()) for event in news]))
        self._lines_told = journal.events.length - min(holding_back, max(untold, 0))

    def skip_news(self, view: View) -> None:
        self._lines_told = max(self._lines_told, view.position.journal.events.length - _MOST_LOG)

    def _paragraphs(self, texts: list[str]) -> Block:
        return [line for text in texts for line in self.screen.artist().prose(text)]

    def _tip(self, view: View, scene: Scene) -> str:
        if not scene.tip:
            return ""
        is_new = self._tips.setdefault((view.seat, scene.tip), view.version) == view.version
        return f"Tip: {scene.tip}" if is_new else ""


def _keyboard_for(screen: Screen) -> Keyboard:
    if not screen.is_live:
        return Keyboard(screen)
    from cardnight.terminal.io.live_keyboard import LiveKeyboard  # prompt_toolkit is slow to import

    return LiveKeyboard(screen)


def _name_shown(panel: Panel, view: View) -> str:
    if panel.seat == view.seat:
        return "You"
    return f"{panel.name} (seat {panel.seat})" if moves_name_seats(view) else panel.name


def _suit_of(face: Face) -> int:
    return 0 if face.card is None else card_named(face.card).suit
