"""What is public in a position, laid out once from a spectator's view, for all who read alike.

Each part notes the seats for which it would have come out differently. They lay that part out for themselves.
"""

from typing import Final, Generic, TypeVar, final

from cardnight.engine.journal.events import Event
from cardnight.engine.journal.trail import NOBODY, Viewers, includes
from cardnight.engine.scene.scene import Item, Panel
from cardnight.engine.words.phrases import Voice

T = TypeVar("T")


@final
class Part(Generic[T]):
    def __init__(self, laid_out: T, differs_for: Viewers) -> None:
        self.laid_out: Final = laid_out
        self._differs_for: Final = differs_for

    def suits(self, viewer: int) -> bool:
        return not includes(self._differs_for, viewer)


@final
class Onlooker(Voice):
    """The voice for someone who has no seat. It notes the seats that it names, who would read "you"."""

    def __init__(self, like: Voice) -> None:
        super().__init__(like.names, None, like.symbols, like.language)
        self._named: Viewers = NOBODY

    def seats_named(self) -> Viewers:
        """Since this was last asked."""
        named, self._named = self._named, NOBODY
        return named

    def _person(self, seats: list[int]) -> int:
        for seat in seats:
            self._named |= 1 << seat
        return super()._person(seats)


@final
class PublicScene:
    """Many scenes hold its parts, so nothing may change them."""

    def __init__(self, middle: Part[list[Item]], panels: list[Part[Panel]], voice: Onlooker) -> None:
        self.middle: Final = middle
        self.panels: Final = panels
        self._voice: Final = voice
        self._lines: Final[dict[int, Part[str]]] = {}

    def line(self, number: int, event: Event) -> Part[str]:
        """The log's line of this number, which is worded when it is first asked for."""
        line = self._lines.get(number)
        if line is None:
            line = self._lines[number] = Part(self._voice.say(event.line()), self._voice.seats_named())
        return line
