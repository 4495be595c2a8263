"""A person's own page, and the personal link that brings their tables to another device."""

from fastapi import APIRouter
from starlette.responses import Response

from cardnight.tables.errors import NotFound
from cardnight.tables.listings import tables_of
from cardnight.tables.people import find_person
from cardnight.web.context import Form, ThisVisit, Visit, name_of

router = APIRouter(include_in_schema=False)


@router.get("/me")
async def me(visit: ThisVisit) -> Response:
    person = await visit.person()
    return visit.page("me.html", person=person, name=name_of(person), own_link=_own_link(visit))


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


def _own_link(visit: Visit) -> str:
    return visit.link(f"me/arrive#{visit.secret}")
