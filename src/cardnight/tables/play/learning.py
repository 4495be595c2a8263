"""A lesson at a practice table. Its place follows from the moves made and the steps read."""

from dataclasses import replace
from typing import NamedTuple

from cardnight.lessons.files import BadLesson, Lesson, lesson_called
from cardnight.lessons.script import Beat, Script, script_of
from cardnight.lessons.teaching import objection
from cardnight.tables.errors import NotAllowed, Refusal, refusing_bad_values
from cardnight.tables.names import Person
from cardnight.tables.play import claims, playing
from cardnight.tables.play.practice import practice_table
from cardnight.tables.play.state import TableState


class Place(NamedTuple):
    script: Script
    #: None once the lesson is over.
    beat: Beat | None

    @property
    def learner(self) -> int:
        return self.script.lesson.plan.seat

    @property
    def is_reading(self) -> bool:
        return self.beat is not None and not self.beat.moves

    @property
    def learners_beat(self) -> Beat | None:
        """Set while the learner has a move to make."""
        return self.beat if self.beat is not None and self.beat.seat == self.learner else None

    @property
    def rivals_beat(self) -> Beat | None:
        return self.beat if self.beat is not None and self.beat.seat not in (None, self.learner) else None

    @property
    def is_learnt(self) -> bool:
        """Whether the learner has done their part, though rivals may have moves left."""
        return self.beat is None or (
            self.rivals_beat is not None and self.beat.number == self.script.beats[-1].number
        )


def lesson_table(lesson: Lesson, person: Person) -> TableState:
    with refusing_bad_values():
        script = script_of(lesson)
    state = practice_table(lesson.info, script.setup, script.opening, person, lesson.plan.seat, "easy")
    return state.with_settings(lesson=lesson.name, hints=False)


def place_in(state: TableState) -> Place | None:
    """None if the table has no lesson, or has one that an upgrade has since changed or removed."""
    if not state.settings.lesson:
        return None
    try:
        lesson = lesson_called(state.info, state.settings.lesson)
        script = None if lesson is None else script_of(lesson)
    except BadLesson:
        return None
    played = state.history.steps()
    if script is None or played != script.record[: len(played)]:
        return None
    return Place(script, script.beat_at(len(played), state.settings.steps_read))


def check_is_no_lesson(state: TableState) -> None:
    if state.settings.lesson:
        raise NotAllowed("That is not part of a lesson. You can leave it at any time, or start it again.")


def read_on(state: TableState, step: int) -> TableState:
    """A second tap on the same step's Next does nothing."""
    place = place_in(state)
    if place is None or place.beat is None or not place.is_reading or place.beat.number != step:
        return state
    return state.with_settings(steps_read=step + 1)


def try_move(state: TableState, seat: int, move: str, command_id: str, prompt: str | None) -> TableState:
    """Plays the lesson's move if this comes to the same. Any other is refused."""
    place = place_in(state)
    beat = place and place.learners_beat
    if beat is None:
        raise Refusal("The lesson has no move for you just now.")
    if claims.is_about_a_claim(state, move):
        if beat.moves[0].split()[0] not in state.info.pace.reaction:
            raise Refusal("There is nothing to call in this step. Try what is marked.")
        return claims.carry_out(state, seat, move, prompt)
    if why := objection(beat, state.started_game(), seat, move):
        raise Refusal(why)
    return _played(state, beat, seat, command_id, prompt)


def play_for_rival(state: TableState, beat: Beat) -> TableState:
    place = place_in(state)
    if place is None or place.rivals_beat is not beat or beat.seat is None:
        return state
    return _played(state, beat, beat.seat, None, None)


def _played(
    state: TableState, beat: Beat, seat: int, command_id: str | None, prompt: str | None
) -> TableState:
    stacked = replace(state, game=beat.stacked(state.started_game()))
    return playing.play(stacked, seat, "; ".join(beat.moves), command_id, prompt)
