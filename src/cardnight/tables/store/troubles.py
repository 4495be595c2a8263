"""Why the database failed: in full for whoever runs the server, and in brief for whoever is playing."""

from sqlalchemy.exc import OperationalError

from cardnight.engine.words.phrases import Phrase

NO_ANSWER = Phrase("the database is not answering")

_FULL = Phrase("the server's disk is full")
_LOCKED = Phrase("something else has locked the server's database")
_UNREACHABLE = Phrase("the server's database cannot be reached")
#: By the start of SQLite's name for the error, or of PostgreSQL's code.
_CAUSES = {
    "SQLITE_FULL": _FULL,
    "SQLITE_IOERR": Phrase("the server's disk is full, or is failing"),
    "SQLITE_BUSY": _LOCKED,
    "SQLITE_LOCKED": _LOCKED,
    "53100": _FULL,
    "55P03": _LOCKED,
    "57P": _UNREACHABLE,
}


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement and its parameters."""
    return (str(getattr(error, "orig", None) or error).splitlines() or ["unknown"])[0].rstrip(".")


def in_plain_words(error: Exception) -> Phrase:
    """The cause as a visitor is told it. The driver's own message may name hosts and files."""
    if isinstance(error, TimeoutError):
        return NO_ANSWER
    original = getattr(error, "orig", None)
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None)
    if code is None and isinstance(error, OperationalError | ConnectionError):
        return _UNREACHABLE
    known = (words for start, words in _CAUSES.items() if str(code).startswith(start))
    return next(known, Phrase("the server's log says why"))
