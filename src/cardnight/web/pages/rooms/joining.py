"""Starting a room, and getting into one: as a newcomer, or as a member on a new device."""

from collections.abc import Mapping
from functools import partial

from fastapi import APIRouter
from sqlalchemy import Connection
from starlette.responses import Response

from cardnight.tables.names import Person, person_name, picture_chosen
from cardnight.tables.people import returns
from cardnight.tables.people.moving import Place
from cardnight.tables.people.returns import Return
from cardnight.tables.rooms import members, rooms
from cardnight.tables.rooms.rooms import Room
from cardnight.tables.runtime import returning
from cardnight.web.admission import StartingForm
from cardnight.web.context import Form, ThisVisit, Visit, name_of

router = APIRouter(include_in_schema=False)


@router.get("/rooms")
async def new_room(visit: ThisVisit) -> Response:
    person = await visit.person()
    return visit.page("room/new.html", person=person, name=name_of(person))


@router.post("/rooms")
async def open_room(visit: ThisVisit, form: StartingForm) -> Response:
    def found(founder: Person, connection: Connection) -> str:
        room_id = rooms.open_room(form.get("room", ""), connection)
        members.join(room_id, founder, connection)
        return room_id

    return visit.redirect(
        f"r/{await visit.service.database.write(partial(found, await newcomer(visit, form)))}"
    )


@router.post("/r/{room_id}")
async def join(room_id: str, visit: ThisVisit, form: Form) -> Response:
    """Whoever gives a member's name is first asked whether they are that member."""
    room = await visit.read(rooms.load_room, room_id)
    if room.member(await visit.person_id()) is None:
        if "another" not in form and (namesake := members.namesake(room, person_name(form.get("name", "")))):
            return visit.page("room/namesake.html", room=room, namesake=namesake, form=form)
        await visit.write(members.join, room_id, await newcomer(visit, form))
    return visit.redirect(f"r/{room_id}")


@router.post("/r/{room_id}/me")
async def that_is_me(room_id: str, visit: ThisVisit, form: Form) -> Response:
    room = await visit.read(rooms.load_room, room_id)
    await ask_to_return(visit, room.found(form.get("person", "")), Place(room.id))
    return visit.redirect(f"r/{room_id}")


async def ask_to_return(visit: Visit, person: Person, place: Place) -> None:
    asker = await visit.known_as(person.name, person.picture)
    if asker.id != person.id:
        await returning.ask(visit.service, Return(str(asker.id), str(person.id), place))


async def join_page(visit: Visit, room: Room) -> Response:
    person = await visit.person()
    request = await visit.read(returns.asked_by, person and person.id)
    if (
        request is not None
        and request.place.room_id == room.id
        and (member := room.member(request.person_id))
    ):
        return visit.page("waiting.html", asked=request, name=member.name, path=f"r/{room.id}")
    return visit.page("room/join.html", room=room, person=person, name=name_of(person))


async def newcomer(visit: Visit, form: Mapping[str, str]) -> Person:
    """The visitor, with the name and picture on the form. They go by those here, and nowhere else."""
    name, picture = person_name(form.get("name", "")), picture_chosen(form.get("picture"))
    person = await visit.known_as(name, picture)
    return Person(person.id, name, picture or person.picture)
