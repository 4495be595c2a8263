"""From a set-up to the position in which play begins."""

from cardnight.engine.cards.randomness import Random
from cardnight.engine.info import GameInfo
from cardnight.engine.rules.chance import Chance
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup


def opening_position(info: GameInfo, setup: Setup, chance: Chance) -> Rules:
    table = _blank(info, setup, chance)
    table.start()
    if not table.journal.events.length:
        table.mark_outset()
    table.settle()
    return table


def unwatched_opening(info: GameInfo, setup: Setup, random: Random) -> Rules:
    """With its journal shut, and its shuffles and rolls taped so that it can be dealt again."""
    table = _blank(info, setup, Chance(random))
    table.chance.tape = []
    table.journal.is_open = False
    table.start()
    return table


def _blank(info: GameInfo, setup: Setup, chance: Chance) -> Rules:
    table = info.rules(setup)
    for seat, score in enumerate(setup.scores or ()):
        if score != table.scores[table.partners(seat)[0]]:
            raise ValueError("Partners, who sit opposite each other, must start with the same score.")
    table.chance = chance
    return table
