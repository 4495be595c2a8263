"""Which of a game's lessons a person has done. It is kept among their preferences."""

from collections.abc import Mapping
from typing import NamedTuple

from cardnight.engine.info import GameInfo
from cardnight.lessons.files import BadLesson, Lesson, lessons_of
from cardnight.tables.logs import rate_limited_logger

log = rate_limited_logger(__name__)

DONE = "done"


class Course(NamedTuple):
    lessons: tuple[Lesson, ...]
    done: list[Lesson]

    @property
    def next_up(self) -> Lesson | None:
        """The first that has not been done; or after them all, the first again."""
        return next(iter([each for each in self.lessons if each not in self.done] or self.lessons), None)

    def after(self, lesson: Lesson) -> Lesson | None:
        return next(iter(self.lessons[self.lessons.index(lesson) + 1 :]), None)


def progress_key(lesson: Lesson) -> str:
    return f"lesson {lesson.name} of {lesson.info.id}"


def course_of(info: GameInfo, preferences: Mapping[str, str]) -> Course:
    """A plug-in's broken lesson must not take the list of games down with it."""
    try:
        lessons = lessons_of(info)
    except BadLesson as fault:
        log.error("%s", fault)
        lessons = ()
    return Course(lessons, [each for each in lessons if progress_key(each) in preferences])
