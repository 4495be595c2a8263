"""Why a table turned a request down. Each message is one sentence for the person who made it."""


class Refusal(Exception):
    """The request does not fit the table as it is now."""


class BadRequest(Refusal):
    """The request could never be granted."""


class NoSuchTable(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such table; check that the whole link was copied.")


class WrongToken(Refusal):
    pass


class NotAllowed(Refusal):
    pass


class TooSoon(Refusal):
    def __init__(self, seconds: float) -> None:
        super().__init__("The others have a moment to call before that move can be made.")
        self.seconds = seconds


class StorageTrouble(Refusal):
    pass
