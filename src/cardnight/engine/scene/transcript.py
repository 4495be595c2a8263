"""What has happened, worded for one reader: the log, and the last hand's result."""

from typing import Final, final

from cardnight.engine.journal.chain import Chain
from cardnight.engine.journal.events import Event
from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.rules.results import Result
from cardnight.engine.scene.public import PublicScene
from cardnight.engine.scene.result_sheets import result_sheet
from cardnight.engine.scene.scene import ResultSheet
from cardnight.engine.words.phrases import Voice

LOG_LINES: Final = 40


@final
class Transcript:
    """Someone who follows a game keeps one from scene to scene, so that each thing is worded only once."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._lines: list[str] = []
        self._events_read = 0
        self._last_read: Event | None = None
        self._result: Result | None = None
        self._sheet: ResultSheet | None = None

    def latest_lines(self, events: Chain[Event], public: PublicScene | None = None) -> list[str]:
        unread = events.since(max(self._events_read - 1, events.length - LOG_LINES))
        # After a takeback the game has been replayed, so the event that was read last is another object.
        if unread and unread[0] is self._last_read:
            lines = self._lines + self._worded(unread[1:], events.length, public)
        else:
            unread = events.since(events.length - LOG_LINES)
            lines = self._worded(unread, events.length, public)
        self._lines, self._events_read = lines[-LOG_LINES:], events.length
        self._last_read = unread[-1] if unread else None
        return self._lines.copy()

    def sheet(self, result: Result | None) -> ResultSheet | None:
        if result is not self._result:
            self._result, self._sheet = result, None if result is None else result_sheet(result, self._voice)
        return self._sheet

    def _worded(self, latest: list[Event], log_length: int, public: PublicScene | None) -> list[str]:
        voice, first = self._voice, log_length - len(latest)
        reader = SPECTATOR if voice.you is None else voice.you
        lines: list[str] = []
        for at, event in enumerate(latest):
            line = None if public is None else public.line(first + at, event)
            lines.append(
                line.laid_out if line is not None and line.suits(reader) else voice.say(event.line())
            )
        return lines
