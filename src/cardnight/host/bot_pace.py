"""How long a bot takes, in seconds. None of it depends on its cards, so a delay gives nothing away."""

from cardnight.bots.levels import LEVELS
from cardnight.engine.info import Pace

#: A bot that is carrying on with its turn has already done its thinking.
_FOLLOW_UP = 0.65


def time_to_think(pace: Pace, seat: int, last_mover: int | None) -> float:
    return pace.think * (_FOLLOW_UP if seat == last_mover else 1.0)


def time_to_react(pace: Pace, verb: str, level: str | None) -> float:
    """The extra delay before a grab or a call. In a race, this is the only difference between levels."""
    slowness = LEVELS[level].slowness if pace.is_race and level in LEVELS else 1.0
    return pace.reaction.get(verb, 0.0) * slowness


def hurried(level: str | None) -> str:
    """The bot level to use when there is no time to search, as after Skip. `level` is None for a person."""
    return "normal" if level is None or level == "strong" else level
