"""What a seat has seen, judged by the engine's views alone and by nothing that a hosted table decides."""

import json
import re

from cardnight.engine.journal.trail import Transfer, includes
from cardnight.engine.scene.layout import Lens
from cardnight.engine.words.phrases import Voice

_CARD = re.compile(r"\b(10|[2-9TJQKA])([CDHS]\b|[♣♦♥♠])")
_PLAIN = str.maketrans("♣♦♥♠", "CDHS")


def cards_named_in(anything):
    text = json.dumps(anything, ensure_ascii=False, default=repr)
    return {rank.replace("10", "T") + suit.translate(_PLAIN) for rank, suit in _CARD.findall(text)}


def cards_known_to(name, state):
    """With no name, to an onlooker."""
    if state.game is None:
        return set()
    view = state.game.view(None if name is None else [seat.name for seat in state.seats].index(name))
    moved = [event for event in state.game.position.journal.trail.since(0) if isinstance(event, Transfer)]
    in_sight = [event.card.text for event in moved if includes(event.viewers, view.viewer)]
    return cards_named_in([view.to_dict(), view.scene(Lens(Voice(state.names))), in_sight])


def showed_nothing(undone_to, before):
    """Whether going back forgets only one move, which rolled no dice and turned up no card for anyone."""
    kept, steps = undone_to.history.steps(), before.history.steps()
    if len(list(before.history.standing())) - len(list(undone_to.history.standing())) != 1:
        return False
    if any(step.startswith(("roll", "shuffle")) for step in steps[len(kept) :]):
        return False
    names = [seat.name for seat in before.seats]
    return all(cards_known_to(name, before) <= cards_known_to(name, undone_to) for name in names)
