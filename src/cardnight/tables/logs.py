"""Keeping the server's log free of secrets and of floods."""

import logging
import time

_QUIET_FOR = 60.0
_MOST_REMEMBERED = 1000
_SHOWN_OF_AN_ID = 4


def tag(table_id: str) -> str:
    """The start of a table's id, for the log. The whole id would let a reader join the table."""
    return f"{table_id[:_SHOWN_OF_AN_ID]}…"


def rate_limited_logger(name: str) -> logging.Logger:
    """A logger that repeats a message at most once a minute, so that a lasting fault cannot fill the disk."""
    last_said: dict[str, float] = {}

    def is_news(record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        message, now = f"{record.getMessage()} {error!r}", time.monotonic()
        if message in last_said and now - last_said[message] < _QUIET_FOR:
            return False
        if len(last_said) >= _MOST_REMEMBERED:
            last_said.clear()
        last_said[message] = now
        return True

    logger = logging.getLogger(name)
    logger.addFilter(is_news)
    return logger
