"""A race leaves no time to search, and remembering the cards that went by does not help to win it."""

from cardnight.engine.moves import Move
from cardnight.engine.strategy import Strategy


class Reflex(Strategy):
    def candidates(self) -> list[Move | None]:
        return super().candidates()[:1]
