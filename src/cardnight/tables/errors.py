"""Why a table turned a request down. Each message is one sentence for the person who made it."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardnight.engine.words.phrases import Phrase, message_of


class Refusal(Exception):
    """The request does not fit the table as it is now. It takes a phrase, or a template and its values."""

    def __init__(self, why: Phrase | str, /, **values: object) -> None:
        super().__init__(why if isinstance(why, Phrase) else Phrase(why, **values))


class BadRequest(Refusal):
    """The request could never be granted."""


class NotFound(Refusal):
    pass


class NoSuchTable(NotFound):
    def __init__(self) -> None:
        super().__init__(
            Phrase(
                "There is no such table; check that the whole link was copied, "
                "and that it was not abandoned long ago."
            )
        )


class WrongToken(Refusal):
    pass


class NotAllowed(Refusal):
    pass


class NotYet(Refusal):
    def __init__(self, why: Phrase | str, /, seconds: float, **values: object) -> None:
        super().__init__(why, **values)
        self.seconds = seconds


class TooSoon(NotYet):
    """The move must wait, because other players may still call."""


class TooMany(NotYet):
    """A client has reached one of its limits."""


class StorageTrouble(Refusal):
    pass


class Unusable(StorageTrouble):
    """Why a database or a backup cannot be used, in plain text for whoever runs the server."""

    def __init__(self, why: str) -> None:
        super().__init__("{why}", why=why)


class Damaged(StorageTrouble):
    """What is stored of a table cannot be read."""


class Fault(Refusal):
    """Something went wrong in the code, and has been logged."""


class Busy(Refusal):
    """The server has no room or time for it now."""


class Outdated(Refusal):
    """The answer came after the table had moved on."""


@contextmanager
def refusing_bad_values(kind: type[Refusal] = BadRequest) -> Iterator[None]:
    """Turns the `ValueError` with which the engine objects to some input into a refusal."""
    try:
        yield
    except ValueError as error:
        raise kind(message_of(error)) from None
