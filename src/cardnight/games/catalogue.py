"""Finds the games: each folder beside this file that defines `GAME`."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Final

from cardnight.engine.errors import listing, quoted, suggestion
from cardnight.engine.info import GameInfo
from cardnight.engine.spelling import key_of

_PACKAGE: Final = "cardnight.games"


@cache
def all_games() -> tuple[GameInfo, ...]:
    folders = [found.name for found in pkgutil.iter_modules(import_module(_PACKAGE).__path__) if found.ispkg]
    found: list[GameInfo] = [import_module(f"{_PACKAGE}.{folder}").GAME for folder in folders]
    return tuple(sorted(found, key=lambda info: info.name))


@cache
def _by_name() -> dict[str, GameInfo]:
    return {name.lower(): info for info in all_games() for name in (*info.other_names, info.name, info.id)}


def find_game(name: object) -> GameInfo:
    """The game with this id, name or other name, whatever its case and punctuation."""
    known = _by_name()
    if isinstance(name, str) and name in known:
        return known[name]
    for spelling, info in known.items():
        if key_of(spelling) == key_of(name):
            return info
    ids = listing(sorted(info.id for info in all_games()), "and")
    raise ValueError(f"There is no game {quoted(name)}{suggestion(name, known)}; the games are {ids}.")
