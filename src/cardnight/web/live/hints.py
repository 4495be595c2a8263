"""A hint as a browser shows it: the offer that makes its move, and the reason in words."""

from cardnight.bots.coach import Hint
from cardnight.engine.game import View
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.scene import Scene
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime import hints
from cardnight.web.live import outgoing
from cardnight.web.move_labels import labelled


def can_hint(state: TableState, scene: Scene) -> bool:
    """Whether to offer Hint. Out of turn, only beside another button, or it would betray a chance to call."""
    if hints.why_none(state) or state.why_halted or scene.automatic or state.due.claimant is not None:
        return False
    return scene.your_turn or any(
        offer.button and not offer.unmarked and not offer.picks and offer.refusal is None
        for offer in scene.offers
    )


def shown(hint: Hint, view: View, lens: Lens) -> outgoing.Hint:
    words, offer = labelled(hint.moves, view, lens)
    return outgoing.Hint(words, lens.voice.say(hint.reason), offer)
