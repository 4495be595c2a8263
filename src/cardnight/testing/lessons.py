"""Playing a lesson as a learner would: by taking what is pointed out on the screen."""

import re

from cardnight.api import from_record
from cardnight.engine.errors import IllegalMove, listing, quoted
from cardnight.engine.game import Game
from cardnight.engine.recording import RECORD_FORMAT, setup_to_dict
from cardnight.engine.scene.scene import things_in
from cardnight.engine.words.phrases import show
from cardnight.lessons.files import Lesson
from cardnight.lessons.script import Beat, blamed_on, script_of
from cardnight.lessons.teaching import next_offer, objection


def check_lesson(lesson: Lesson) -> Game:
    """Raises `BadLesson`, or gives the game as the lesson leaves it."""
    script, learner = script_of(lesson), lesson.plan.seat
    head = {"format": RECORD_FORMAT, **setup_to_dict(lesson.info, script.setup)}
    game = from_record({**head, "steps": script.opening})
    marks = {f"<{seat}{ending}>" for seat in range(game.players) for ending in ("", "'s")}
    marks |= {show(card) for card in game.position.deck}
    for words in lesson.speeches():
        if not marks.issuperset(re.findall(r"<[^>]*>?", words)):
            raise lesson.fault(f"in {quoted(words)}, a mark is neither a card like <TD> nor a seat like <1>.")
    for beat in script.beats:
        with blamed_on(lesson, f"step {beat.number + 1}"):
            if beat.seat in (None, learner):
                _check_look(beat, game, learner)
                _check_wrong_tries(beat, game, learner)
            if beat.seat == learner and objection(beat, game, learner, _tapped(beat, game, learner)):
                raise ValueError("the taps that are pointed out make some other move.")
        if beat.moves:
            game = beat.stacked(game)
            game.play("; ".join(beat.moves), beat.seat)
    return game


def _tapped(beat: Beat, game: Game, seat: int) -> str:
    tray: list[str] = []
    shown = game
    while offer := next_offer(beat, shown.view(seat), tray):
        tray.append(offer.move)
        if not offer.waits:
            return "; ".join(tray)
        shown = game.preview("; ".join(tray), seat)
    raise ValueError(
        f"no taps send just {quoted(beat.step.move)}. A step's move is all that the screen sends at once."
    )


def _check_look(beat: Beat, game: Game, seat: int) -> None:
    ids = [thing.id for thing in things_in(game.view(seat).scene()) if thing.id]
    if beat.step.look and beat.step.look not in ids:
        raise ValueError(f"there is no {quoted(beat.step.look)} to look at, only {listing(ids, 'and')}.")


def _check_wrong_tries(beat: Beat, game: Game, seat: int) -> None:
    if beat.step.wrong and not beat.moves:
        raise ValueError("it has words for wrong tries, but no move.")
    verbs = {verb.name for verb in game.position.VERBS}
    for move in beat.step.wrong.keys() - verbs:
        try:
            is_right = objection(beat, game, seat, move) is None
        except IllegalMove as refusal:
            raise ValueError(f"the rules answer {quoted(move)} for themselves: {refusal}") from None
        if is_right:
            raise ValueError(f"{quoted(move)} is not wrong: it comes to the same as the step's move.")
