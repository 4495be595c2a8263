"""Why a table turned a request down. Each message is one sentence for the person who made it."""


class Refusal(Exception):
    """The request does not fit the table as it is now."""


class BadRequest(Refusal):
    """The request could never be granted."""


class NotFound(Refusal):
    def __init__(self, what: str) -> None:
        super().__init__(f"There is no such {what}; check that the whole link was copied.")


class WrongToken(Refusal):
    pass


class NotAllowed(Refusal):
    pass


class TooSoon(Refusal):
    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class StorageTrouble(Refusal):
    pass


class Busy(Refusal):
    """The workers could not answer."""


class Outdated(Refusal):
    """The answer came after the table had moved on."""
