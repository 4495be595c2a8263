"""The log: the latest events, worded for one reader."""

from typing import Final, final

from cardnight.engine.journal.chain import Chain
from cardnight.engine.journal.events import Event
from cardnight.engine.words.phrases import Voice

LOG_LINES: Final = 40


@final
class Transcript:
    """Someone who follows a game keeps one from scene to scene, so that each line is worded only once."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._lines: list[str] = []
        self._events_read = 0
        self._last_read: Event | None = None

    def latest_lines(self, events: Chain[Event]) -> list[str]:
        unread = events.since(max(self._events_read - 1, events.length - LOG_LINES))
        # After a takeback the game has been replayed, so the event that was read last is another object.
        if unread and unread[0] is self._last_read:
            lines = self._lines + self._worded(unread[1:])
        else:
            unread = events.since(events.length - LOG_LINES)
            lines = self._worded(unread)
        self._lines, self._events_read = lines[-LOG_LINES:], events.length
        self._last_read = unread[-1] if unread else None
        return self._lines.copy()

    def _worded(self, events: list[Event]) -> list[str]:
        return [self._voice.say(event.line()) for event in events]
