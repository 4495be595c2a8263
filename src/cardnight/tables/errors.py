"""Why a table turned a request down. Each message is one sentence for the person who made it."""


class Refusal(Exception):
    """The request does not fit the table as it is now."""


class BadRequest(Refusal):
    """The request could never be granted."""


class NotFound(Refusal):
    def __init__(self, what: str) -> None:
        removed = ", and that it was not abandoned long ago" if what == "table" else ""
        super().__init__(f"There is no such {what}; check that the whole link was copied{removed}.")


class WrongToken(Refusal):
    pass


class NotAllowed(Refusal):
    pass


class NotYet(Refusal):
    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class TooSoon(NotYet):
    """Others may still call."""


class TooMany(NotYet):
    """A client has reached one of its limits."""


class StorageTrouble(Refusal):
    pass


class Damaged(StorageTrouble):
    """What is stored of a table cannot be read."""


class Fault(Refusal):
    """Something went wrong in the code, and has been logged."""


class Busy(Refusal):
    """The server has no room or time for it now."""


class Outdated(Refusal):
    """The answer came after the table had moved on."""
