"""Starting a lesson, and the quick game that follows the last."""

import asyncio
from typing import Any

from fastapi import APIRouter
from starlette.responses import Response

from cardnight.games.catalogue import all_games
from cardnight.tables.errors import NotFound
from cardnight.tables.people.progress import Course, course_of
from cardnight.tables.play import learning, seating
from cardnight.tables.play.state import Settings, TableState
from cardnight.tables.solitaires import dealing
from cardnight.tables.tokens import new_secret
from cardnight.web.admission import StartingForm
from cardnight.web.context import ThisGame, ThisVisit, Visit

router = APIRouter(include_in_schema=False)


@router.post("/games/{game}/learn")
async def start_lesson(info: ThisGame, visit: ThisVisit, form: StartingForm) -> Response:
    """The lesson that the form names, or else the first that the person has yet to do."""
    course, name = course_of(info, await visit.preferences()), form.get("lesson")
    lesson = next((each for each in course.lessons if each.name == name), None) if name else course.next_up
    if lesson is None:
        raise NotFound("{game:words} has no such lesson; its page lists those that it has.", game=info.name)
    state = await asyncio.to_thread(learning.lesson_table, lesson, await visit.person_or_unnamed())
    return await _opened(visit, state)


@router.post("/games/{game}/first-game")
async def start_first_game(info: ThisGame, visit: ThisVisit, _: StartingForm) -> Response:
    """As short and as kind as the game allows. Unlike the set-up page's, these choices are not remembered."""
    options = info.presets.get("quick", {})
    allowed = info.players_with(options)
    players = info.usual_players if info.usual_players in allowed else allowed[0]
    state = seating.new_table(new_secret(), info.id, players, options, settings=Settings(bot_level="easy"))
    if info.puzzle is not None:
        state = dealing.stacked_for(state, await visit.service.dealer.deal(info, options, "gentle"))
    state = seating.sit(state, await visit.person_or_unnamed(), new_secret(), as_host=True)
    return await _opened(visit, seating.fill_with_bots(state))


async def courses(visit: Visit) -> dict[str, Course]:
    """For the list of games, by their ids."""
    preferences = await visit.preferences()
    return {info.id: course_of(info, preferences) for info in all_games()}


def lesson_values(state: TableState) -> dict[str, Any]:
    """What a table's page needs for its lesson, and for the way on from it."""
    place = learning.place_in(state)
    lesson = place and place.script.lesson
    return {"lesson": lesson, "next_lesson": lesson and course_of(state.info, {}).after(lesson)}


async def _opened(visit: Visit, state: TableState) -> Response:
    return visit.redirect(f"t/{(await visit.service.open(state)).id}")
