"""A race leaves no time to search, and remembering the cards that went by does not help to win it."""

from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.notation.moves import Move
from cardnight.games.spoons.rules import Spoons


class Reflex(Strategy[Spoons]):
    def candidates(self) -> list[Move | None]:
        return super().candidates()[:1]
