"""Two house rules each add a verb, and a table's help should list only the verbs that it has."""

from typing import ClassVar

from cardnight.engine.notation.moves import Verb
from cardnight.engine.rules.setup import Setup
from cardnight.games.rummy_500.rules import Rummy500, decks_for
from cardnight.games.rummy_500.verbs import DIG, RUMMY_ON, USUAL_VERBS


class WithDigging(Rummy500):
    VERBS: ClassVar[tuple[Verb, ...]] = (*USUAL_VERBS, DIG)


class WithMoreCalls(Rummy500):
    VERBS: ClassVar[tuple[Verb, ...]] = (*USUAL_VERBS, RUMMY_ON)


class WithDiggingAndMoreCalls(Rummy500):
    VERBS: ClassVar[tuple[Verb, ...]] = (*USUAL_VERBS, DIG, RUMMY_ON)


def rules_for(setup: Setup) -> Rummy500:
    if setup.flag("call_layoffs"):
        return WithDiggingAndMoreCalls(setup) if decks_for(setup) > 1 else WithMoreCalls(setup)
    return WithDigging(setup) if decks_for(setup) > 1 else Rummy500(setup)
