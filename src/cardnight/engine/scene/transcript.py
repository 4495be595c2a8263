"""The log, as one reader reads it."""

from typing import Any, Final, final

from cardnight.engine.journal.chain import Chain
from cardnight.engine.journal.journal import phrase_of
from cardnight.engine.words.phrases import Voice

_LINES: Final = 40


@final
class Transcript:
    """Someone who follows a game keeps one from scene to scene, so that each line is worded only once."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._lines: list[str] = []
        self._entries_read = 0
        self._last_read: object = None

    def latest_lines(self, log: Chain[Any]) -> list[str]:
        entries = log.since(max(self._entries_read - 1, log.length - _LINES))
        # An entry is the same object only in copies of the log that it was added to.
        if entries and entries[0] is self._last_read:
            lines = self._lines + self._worded(entries[1:])
        else:
            entries = log.since(log.length - _LINES)
            lines = self._worded(entries)
        self._lines, self._entries_read = lines[-_LINES:], log.length
        self._last_read = entries[-1] if entries else None
        return self._lines.copy()

    def _worded(self, entries: list[Any]) -> list[str]:
        return [self._voice.say(phrase_of(entry)) for entry in entries]
