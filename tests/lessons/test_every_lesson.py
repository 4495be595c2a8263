import pytest

import cardnight
from cardnight.lessons.files import lessons_of
from cardnight.testing.lessons import check_lesson

LESSONS = [lesson for info in cardnight.games() for lesson in lessons_of(info)]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"{lesson.info.id}-{lesson.name}")
def test_a_lesson_can_be_played_by_taking_what_is_pointed_out(lesson):
    game = check_lesson(lesson)

    assert any(step.startswith(f"{lesson.plan.seat}: ") for step in game.record()["steps"])


@pytest.mark.parametrize("info", cardnight.games(), ids=lambda info: info.id)
def test_every_game_has_a_lesson(info):
    assert lessons_of(info)
