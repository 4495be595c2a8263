"""The home page."""

from fastapi import APIRouter
from starlette.responses import Response

from cardnight.tables.evenings.storage import evenings_of
from cardnight.tables.people.listings import finished_by_turns, games_played_by, put_aside_by, tables_of
from cardnight.tables.rooms.rooms import rooms_of
from cardnight.web.admission import is_stranger
from cardnight.web.context import ThisVisit
from cardnight.web.pages.lessons import courses
from cardnight.web.pages.shelves import shelves

router = APIRouter(include_in_schema=False)

_LATEST_EVENINGS = 3


@router.get("/")
async def home(visit: ThisVisit) -> Response:
    if await is_stranger(visit):
        return visit.page("uninvited.html")
    person = await visit.person()
    tables = await visit.read(tables_of, person.id) if person else []
    rooms = await visit.read(rooms_of, person.id) if person else []
    evenings = await visit.read(evenings_of, person.id, _LATEST_EVENINGS) if person else []
    return visit.page(
        "home.html",
        shelves=shelves(await visit.read(games_played_by, person.id) if person else [], visit.voice),
        courses=await courses(visit),
        person=person,
        lender=await visit.lender(),
        tables=tables,
        put_aside=await visit.read(put_aside_by, person.id) if person else [],
        rooms=rooms,
        finished=await visit.read(finished_by_turns, person.id) if person else [],
        evenings=[each for each in evenings if each.finished or not each.is_over],
    )
