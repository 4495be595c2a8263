"""The home page, and the personal link that brings someone's tables to another device."""

from fastapi import APIRouter
from pydantic import BaseModel, Field
from starlette.responses import Response

from cardnight.games.catalogue import all_games
from cardnight.tables.errors import NotAllowed, NotFound
from cardnight.tables.listings import tables_of
from cardnight.tables.people import Person, find_person
from cardnight.tables.rooms import rooms_of
from cardnight.web.context import Form, ThisVisit, Visit

router = APIRouter(include_in_schema=False)


class Keys(BaseModel):
    p256dh: str = Field(pattern=r"^[\w=-]{80,100}$")
    auth: str = Field(pattern=r"^[\w=-]{16,32}$")


class Subscription(BaseModel):
    #: PostgreSQL cannot index a much longer one.
    endpoint: str = Field(pattern=r"^[!-~]+$", max_length=2500)
    keys: Keys


@router.get("/")
async def home(visit: ThisVisit) -> Response:
    person = await visit.person()
    tables = await visit.read(tables_of, person.id) if person else []
    rooms = await visit.read(rooms_of, person.id) if person else []
    return visit.page("home.html", games=all_games(), person=person, tables=tables, rooms=rooms)


@router.get("/me")
async def me(visit: ThisVisit) -> Response:
    person, name = await visit.person(), await visit.known_name()
    return visit.page("me.html", person=person, name=name, own_link=_own_link(visit))


@router.post("/me")
async def rename(visit: ThisVisit, form: Form) -> Response:
    await visit.go_by(form.get("name", ""), form.get("picture"))
    return visit.redirect("")


@router.get("/me/arrive")
async def arrive(visit: ThisVisit) -> Response:
    """The secret is in the link's fragment, which only the page's script can read and send on."""
    return visit.page("arrive.html", newcomer=None)


@router.post("/me/arrive")
async def take_over(visit: ThisVisit, form: Form) -> Response:
    secret = form.get("secret", "")
    newcomer = await visit.read(find_person, secret)
    if newcomer is None:
        raise NotFound("personal link")
    if "confirmed" in form or secret == visit.secret:
        visit.become(secret)
        return visit.redirect("")
    person = await visit.person()
    tables = await visit.read(tables_of, person.id) if person else []
    return visit.page(
        "arrive.html",
        newcomer=newcomer,
        secret=secret,
        person=person,
        tables=tables,
        own_link=_own_link(visit),
    )


@router.get("/me/push")
async def push_key(visit: ThisVisit) -> dict[str, str]:
    await _known(visit)
    return {"key": await visit.hall.notifier.public_key()}


@router.put("/me/push", status_code=204)
async def subscribe(body: Subscription, visit: ThisVisit) -> None:
    person = await _known(visit)
    await visit.hall.notifier.subscribe(person.id or "", body.endpoint, body.keys.model_dump())


@router.delete("/me/push", status_code=204)
async def unsubscribe(body: Subscription, visit: ThisVisit) -> None:
    await visit.hall.notifier.unsubscribe(body.endpoint)


def _own_link(visit: Visit) -> str:
    return visit.link(f"me/arrive#{visit.secret}")


async def _known(visit: Visit) -> Person:
    person = await visit.person()
    if person is None:
        raise NotAllowed("Sit at a table first.")
    return person
