"""What is settled before the first card is dealt."""

from typing import Any, final

from cardnight.engine.rules.options import Value


@final
class Setup:
    """Checked by `GameInfo.setup`, and never changed."""

    def __init__(
        self, players: int, options: dict[str, Value], scores: tuple[int, ...] | None, revision: int
    ) -> None:
        self.players = players
        self.options = options
        self.scores = scores
        self.revision = revision

    def flag(self, name: str) -> bool:
        return self.options[name] is True

    def number(self, name: str) -> int:
        value = self.options[name]
        return value if isinstance(value, int) else int(value)

    def word(self, name: str) -> str:
        return str(self.options[name])

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.players, self.options, self.scores, self.revision)
