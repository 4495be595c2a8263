"""The ids under which the games are registered. Results are comparable only within one version."""

from typing import Final

from cardnight.engine.info import GameInfo

#: How many times a game's observations, actions or rewards have changed while its rules stayed the same.
_CHANGES: Final = {"go-fish": 1}


def version_of(info: GameInfo) -> int:
    return info.revision - 1 + _CHANGES.get(info.id, 0)


def registered_id(info: GameInfo) -> str:
    return f"cardnight/{info.id}-v{version_of(info)}"
