"""The built-in bots, by level."""

from typing import Final, Protocol

from cardnight.engine.errors import listing, quoted, suggestion
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random, stream
from cardnight.engine.scheduling import random_choice
from cardnight.engine.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move | None:
        """A legal move; or None, to let a chance out of turn go or when there is no move."""


class RandomBot:
    """Picks any listed move."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, view: View) -> Move | None:
        return random_choice(view.legal_moves, view.seat not in view.turn, self._random)


class NormalBot:
    """Follows the rules of thumb that each game brings with it."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, view: View) -> Move | None:
        moves = view.legal_moves
        return view.info.policy(view.table, view.viewer, moves, self._random) if moves else None


LEVELS: Final[dict[str, type[NormalBot] | type[RandomBot]]] = {"normal": NormalBot, "random": RandomBot}


def level_named(level: object) -> str:
    name = str(level).strip().lower()
    if name not in LEVELS:
        raise ValueError(
            f"There is no bot {quoted(level)}{suggestion(level, LEVELS)}; choose {listing(LEVELS)}."
        )
    return name


def bot_at(level: object, seed: object = None) -> Bot:
    return LEVELS[level_named(level)](stream("bot", seed))
