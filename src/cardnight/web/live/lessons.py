"""A lesson as a browser shows it: the teacher's words, and what is pointed out."""

from cardnight.engine.game import View
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.scene import Scene
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.lessons.teaching import next_offer
from cardnight.tables.play.learning import Place, place_in
from cardnight.tables.play.state import TableState
from cardnight.web.live.outgoing import Teaching

_CHANGED = Phrase("This lesson has been changed since you began it, so please start afresh.")
_ASTRAY = Phrase("The rules allow that, but this lesson goes another way. Tap Take back, and try again.")


def teach(state: TableState, scene: Scene, view: View, tray: list[str], lens: Lens) -> Teaching:
    """The view has the tray played. The scene loses whatever would lead away from the lesson."""
    place, say = place_in(state), lens.voice.say
    scene.tip, scene.tip_at, scene.automatic = "", "", None
    if place is None:
        _hold(scene, say(Phrase("The lesson has stopped.")))
        return Teaching(say(_CHANGED), is_over=True)
    beat, plan = place.beat, place.script.lesson.plan
    if beat is None:
        _hold(scene, say(Phrase("Lesson done!")))
        return Teaching(say(plan.ending), len(plan.step), len(plan.step), is_over=True)
    teaching = Teaching(say(beat.step.say), beat.number, len(plan.step))
    if place.learners_beat is None:
        _hold(scene, say(_while_idle(place)))
        teaching.is_read, teaching.look = place.is_reading, beat.step.look if place.is_reading else ""
    elif view.seat == place.learner:
        teaching.look, teaching.offer = beat.step.look, next_offer(beat, view, tray, lens)
        if tray and teaching.offer is None:
            teaching.words = say(_ASTRAY)
    return teaching


def _while_idle(place: Place) -> Words:
    if (beat := place.rivals_beat) is not None:
        return Phrase("Waiting for {who}.", seat=beat.seat)
    return Phrase("Read this, and then tap Next.")


def _hold(scene: Scene, why: str) -> None:
    scene.prompt, scene.why_idle, scene.offers, scene.progress, scene.your_turn = why, why, [], "", False
