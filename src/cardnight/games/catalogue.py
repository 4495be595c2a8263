"""Finds the games: each folder beside this file, and each that another package offers by entry point."""

import pkgutil
import re
import sys
import warnings
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from typing import Final

from cardnight.engine.errors import quoted
from cardnight.engine.info import GameInfo
from cardnight.engine.notation.spelling import key_of
from cardnight.engine.words.phrases import Phrase, suggestion

_PACKAGE: Final = "cardnight.games"
_ENTRY_POINT_GROUP: Final = "cardnight.games"


@cache
def all_games() -> tuple[GameInfo, ...]:
    folders = [each.name for each in pkgutil.iter_modules(import_module(_PACKAGE).__path__) if each.ispkg]
    found: list[GameInfo] = [import_module(f"{_PACKAGE}.{folder}").GAME for folder in folders]
    for offered in entry_points(group=_ENTRY_POINT_GROUP):
        try:
            found.append(_checked(offered.load(), found))
        except Exception as error:
            warnings.warn(f"The game at {offered.value} is left out: {error}", stacklevel=1)
    return tuple(sorted(found, key=lambda info: info.name))


def package_of(info: GameInfo) -> str:
    """Where a game keeps its pages, lessons and odds: beside its rules."""
    module = info.rules.__module__
    return module if hasattr(sys.modules[module], "__path__") else module.rpartition(".")[0]


def _checked(info: object, others: list[GameInfo]) -> GameInfo:
    if not isinstance(info, GameInfo):
        raise TypeError("it is not a GameInfo.")
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", info.id):
        raise ValueError(f"an id is small letters, digits and hyphens, not {quoted(info.id)}.")
    taken = {key_of(name) for other in others for name in _names(other)}
    for name in _names(info):
        if key_of(name) in taken:
            raise ValueError(f"there is already a game called {quoted(name)}.")
    return info


def _names(info: GameInfo) -> tuple[str, ...]:
    return (*info.other_names, info.name, info.id)


@cache
def _by_name() -> dict[str, GameInfo]:
    return {name.lower(): info for info in all_games() for name in _names(info)}


def find_game(name: object) -> GameInfo:
    """The game with this id, name or other name, whatever its case and punctuation."""
    known = _by_name()
    if isinstance(name, str) and name in known:
        return known[name]
    key = key_of(name)
    for spelling, info in known.items():
        if key_of(spelling) == key:
            return info
    near, ids = suggestion(name, known), sorted(info.id for info in all_games())
    raise ValueError(
        Phrase(
            "There is no game {name:quoted}{near}; the games are {ids:and}.",
            name=str(name),
            near=near,
            ids=ids,
        )
    )
