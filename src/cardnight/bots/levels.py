"""The built-in bots, by level."""

from collections.abc import Callable
from typing import Final, NamedTuple, Protocol

from cardnight.bots.budget import Budget
from cardnight.bots.search import best_move
from cardnight.engine.ai.playouts import random_choice
from cardnight.engine.cards.cards import HIDDEN
from cardnight.engine.cards.randomness import Random, stream
from cardnight.engine.errors import listing, quoted
from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import suggestion


class Bot(Protocol):
    def choose(self, view: View) -> Move | None:
        """A legal move; or None, to let a chance out of turn go or when there is no move."""


class _BuiltIn:
    def __init__(self, random: Random, budget: Budget) -> None:
        self._random = random
        self._budget = budget


class RandomBot(_BuiltIn):
    def choose(self, view: View) -> Move | None:
        return random_choice(view.legal_moves, view.seat not in view.turn, self._random)


class EasyBot(_BuiltIn):
    def choose(self, view: View) -> Move | None:
        moves, policy = view.legal_moves, view.info.beginner or view.info.policy
        return policy(_in_sight(view), view.viewer, moves, self._random) if moves else None


def _in_sight(view: View) -> Rules:
    """The position as a beginner knows it, who forgets the cards that went into other hands."""
    table = view.position.copy()
    for zone in table.zones:
        if zone.is_hand and not zone.is_visible_to(view.viewer):
            zone.fill([HIDDEN] * len(zone.cards))
    return table


class NormalBot(_BuiltIn):
    def choose(self, view: View) -> Move | None:
        moves = view.legal_moves
        return view.info.policy(view.position, view.viewer, moves, self._random) if moves else None


class StrongBot(_BuiltIn):
    def choose(self, view: View) -> Move | None:
        # Forked, because the operating system's source is too slow to search with.
        return best_move(view, self._budget, self._random.fork()) if view.legal_moves else None


class Level(NamedTuple):
    make: Callable[[Random, Budget], Bot]
    about: str
    #: Its time to notice a spoon or a slip, as a multiple of the game's usual.
    slowness: float = 1.0


LEVELS: Final = {
    "easy": Level(EasyBot, template("Forgets, and makes a beginner's mistakes."), slowness=1.7),
    "normal": Level(NormalBot, template("Plays by good rules of thumb.")),
    "strong": Level(StrongBot, template("Counts the cards, and thinks ahead."), slowness=0.6),
    "random": Level(RandomBot, template("Makes any legal move.")),
}


def level_named(level: object) -> str:
    name = str(level).strip().lower()
    if name not in LEVELS:
        raise ValueError(
            f"There is no bot {quoted(level)}{suggestion(level, LEVELS)}; choose {listing(LEVELS)}."
        )
    return name


def bot_at(level: object, seed: object = None, budget: Budget | None = None) -> Bot:
    return LEVELS[level_named(level)].make(stream("bot", seed), budget or Budget())
