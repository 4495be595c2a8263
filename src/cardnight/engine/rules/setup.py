"""What is settled before the first card is dealt."""

from collections.abc import Callable
from typing import Any, TypeVar, cast, final

from cardnight.engine.rules.options import Value
from cardnight.engine.rules.zones import Zone

P = TypeVar("P")


@final
class Setup:
    """Checked by `GameInfo.setup`, and never changed."""

    def __init__(
        self,
        players: int,
        options: dict[str, Value],
        scores: tuple[int, ...] | None,
        revision: int,
        pieces: dict[object, object] | None = None,
    ) -> None:
        self.players = players
        self.options = options
        self.scores = scores
        self.revision = revision
        self._pieces: dict[object, object] = {} if pieces is None else pieces
        self._zones: list[Zone] | None = None

    def flag(self, name: str) -> bool:
        return self.options[name] is True

    def number(self, name: str) -> int:
        value = self.options[name]
        return value if isinstance(value, int) else int(value)

    def word(self, name: str) -> str:
        return str(self.options[name])

    def piece(self, make: Callable[["Setup"], P]) -> P:
        """What `make` works out from this set-up. It is made once, and all the game's positions share it."""
        piece = self._pieces.get(make)
        if piece is None:
            piece = self._pieces[make] = make(self)
        return cast(P, piece)

    def bringing(self, zones: list[Zone]) -> "Setup":
        """A copy that brings these zones, ready made, through a game's `__init__` to the first position."""
        twin = Setup(self.players, self.options, self.scores, self.revision, self._pieces)
        twin._zones = zones
        return twin

    def take_zones(self) -> list[Zone]:
        zones = self._zones
        if zones is None:
            return []
        self._zones = None
        return zones

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.players, self.options, self.scores, self.revision)
