"""A room's page."""

from fastapi import APIRouter
from starlette.responses import Response

from cardnight.tables.people import rooms, saved_rules
from cardnight.tables.people.listings import games_played_in, put_aside_in, tables_in
from cardnight.web.context import Form, StartingForm, ThisVisit, name_of
from cardnight.web.pages.shelves import shelves

router = APIRouter(include_in_schema=False)


@router.get("/rooms")
async def new_room(visit: ThisVisit) -> Response:
    person = await visit.person()
    return visit.page("new_room.html", person=person, name=name_of(person))


@router.post("/rooms")
async def open_room(visit: ThisVisit, form: StartingForm) -> Response:
    founder = await visit.go_by(form.get("name", ""), form.get("picture"))
    return visit.redirect(f"r/{await visit.write(rooms.open_room, form.get('room', ''), founder)}")


@router.get("/r/{room_id}")
async def room_page(room_id: str, visit: ThisVisit) -> Response:
    room, person = await visit.read(rooms.load_room, room_id), await visit.person()
    if person is None or room.member(person.id) is None:
        return visit.page("join_room.html", room=room, person=person, name=name_of(person))
    in_play = await visit.read(tables_in, room_id, False)
    return visit.page(
        "room.html",
        room=room,
        person=person,
        shelves=shelves(await visit.read(games_played_in, room_id)),
        tables=sorted(in_play, key=lambda listing: not listing.waits_on(person.id)),
        put_aside=await visit.read(put_aside_in, room_id),
        results=await visit.read(tables_in, room_id, True),
        rule_sets=await visit.read(saved_rules.sets_in, room_id),
        leaderboards=await visit.read(rooms.leaderboards, room_id),
    )


@router.post("/r/{room_id}")
async def join(room_id: str, visit: ThisVisit, form: Form) -> Response:
    await visit.write(rooms.join, room_id, await visit.go_by(form.get("name", ""), form.get("picture")))
    return visit.redirect(f"r/{room_id}")


@router.post("/r/{room_id}/leave")
async def leave(room_id: str, visit: ThisVisit) -> Response:
    if (person := await visit.person()) is not None:
        await visit.write(rooms.leave, room_id, person)
    return visit.redirect("")
