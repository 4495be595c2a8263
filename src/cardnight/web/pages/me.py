"""A person's own page, and the personal link that brings their tables to another device."""

import re

from fastapi import APIRouter
from starlette.responses import Response

from cardnight.tables.errors import BadRequest, NotFound
from cardnight.tables.names import Person, name_key
from cardnight.tables.people import merging
from cardnight.tables.people.moving import cut_off_devices
from cardnight.tables.people.people import find_person
from cardnight.tables.tokens import is_secret, new_secret
from cardnight.web.admission import check_is_no_stranger
from cardnight.web.context import Form, ThisVisit, Visit, name_of

router = APIRouter(include_in_schema=False)

_OUR_LINK = re.compile(
    r"/(me/arrive#[\w-]{32}|(?:r|e|t|tv|watch|pads)/[\w-]{16}(?:#[\w-]{32})?)(?![\w#-])", re.ASCII
)


@router.get("/me")
async def me(visit: ThisVisit, cut: str = "") -> Response:
    person = await visit.person()
    return visit.page(
        "me.html",
        person=person,
        name=name_of(person),
        own_path=_own_path(visit),
        new_secret=new_secret(),
        has_cut_off=bool(cut),
    )


@router.post("/me")
async def rename(visit: ThisVisit, form: Form) -> Response:
    await check_is_no_stranger(visit)
    await visit.go_by(form.get("name", ""), form.get("picture"))
    return visit.redirect("")


@router.post("/me/paste")
async def open_pasted_link(visit: ThisVisit, form: Form) -> Response:
    """For a home-screen app, which has no address bar. The link may have been made at another address."""
    found = _OUR_LINK.search(form.get("link", ""))
    if found is None:
        raise BadRequest("That is not a Card Night link; copy the whole of it, and paste it again.")
    return visit.redirect(found[1])


@router.post("/me/cut-off")
async def cut_off_other_devices(visit: ThisVisit, form: Form) -> Response:
    """The form brings the new secret, so that if the reply is lost, sending it again still gets it."""
    secret, person_id = form.get("secret", ""), await visit.person_id()
    is_done = await visit.read(find_person, secret) is not None
    if not is_secret(secret) or is_done == (person_id is not None):
        return visit.redirect("me")
    if not is_done:
        await visit.service.follow(await visit.write(cut_off_devices, person_id, secret))
    visit.become(secret)
    return visit.redirect("me?cut=off")


@router.get("/me/arrive")
async def arrive(visit: ThisVisit) -> Response:
    """The secret is in the link's fragment, which only the page's script can read and send on."""
    return visit.page("arrive.html", newcomer=None)


@router.post("/me/arrive")
async def take_over(visit: ThisVisit, form: Form) -> Response:
    """Whoever this browser was before either becomes one with the newcomer, or lends it to them."""
    secret = form.get("secret", "")
    newcomer, person = await visit.read(find_person, secret), await visit.person()
    if newcomer is None:
        raise NotFound("There is no such personal link; check that the whole link was copied.")
    if person is not None and person.id == newcomer.id:
        return visit.redirect("")
    if "borrowed" not in form and "confirmed" not in form:
        return await _ask(visit, newcomer, secret, person)
    if person is None:
        visit.become(secret)
    elif "borrowed" in form:
        visit.lend_to(secret)
    else:
        await visit.service.merge_people(person.id or "", newcomer.id or "")
        if not name_of(newcomer) or not newcomer.picture:
            await visit.go_by(name_of(newcomer) or person.name, newcomer.picture or person.picture)
        visit.become(secret)
    return visit.redirect("")


@router.get("/me/hand-back")
async def ask_to_hand_back(visit: ThisVisit) -> Response:
    lender, person = await visit.lender(), await visit.person()
    if lender is None or person is None:
        return visit.redirect("")
    return visit.page("hand_back.html", lender=lender, person=person, own_path=_own_path(visit))


@router.post("/me/hand-back")
async def hand_back(visit: ThisVisit, form: Form) -> Response:
    """The form names the lender, so that sending it twice hands the browser back only once."""
    lender = await visit.lender()
    if lender is not None and lender.id == form.get("lender"):
        visit.hand_back()
    return visit.redirect("")


async def _ask(visit: Visit, newcomer: Person, secret: str, person: Person | None) -> Response:
    lender = await visit.lender()
    if lender is not None and lender.id == newcomer.id:
        return visit.redirect("me/hand-back")
    names = {name_key(name) for name in (name_of(person), name_of(newcomer)) if name}
    return visit.page(
        "arrive.html",
        newcomer=newcomer,
        secret=secret,
        person=person,
        game_between=person and await visit.read(merging.game_between, person.id, newcomer.id),
        seem_one=len(names) < 2,
    )


def _own_path(visit: Visit) -> str:
    return f"me/arrive#{visit.cookies.secret}"
