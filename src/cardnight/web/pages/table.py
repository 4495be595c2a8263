"""A table's page, for its players, for its spectators, and afterwards as a replay."""

from functools import partial

from fastapi import APIRouter
from starlette.responses import Response

from cardnight.engine.words.phrases import message_of
from cardnight.tables.errors import Refusal
from cardnight.tables.play import seating
from cardnight.tables.runtime.table import Table
from cardnight.tables.tokens import new_secret, route_of
from cardnight.web.context import Form, ThisTable, ThisVisit, Visit, name_of
from cardnight.web.failures import status_of
from cardnight.web.pages.solitaires import kind_choices

router = APIRouter(include_in_schema=False)


@router.get("/t/{table_id}")
async def table_page(table: ThisTable, visit: ThisVisit) -> Response:
    return await _page(visit, table)


@router.post("/t/{table_id}")
async def join(table: ThisTable, visit: ThisVisit, form: Form) -> Response:
    name = form.get("name", "")
    chairs = {str(number): number for number in range(len(table.state.seats))}
    try:
        person = await visit.go_by(name)
        wanted = chairs.get(form.get("seat", ""))
        await table.change(partial(seating.join, person=person, token=new_secret(), wanted=wanted))
    except Refusal as refusal:
        return await _page(visit, table, name, refusal)
    return visit.redirect(f"t/{table.state.id}")


@router.get("/watch/{watch_id}")
async def watch(watch_id: str, visit: ThisVisit) -> Response:
    state = await visit.service.state_of(await visit.service.watched(watch_id))
    return visit.page(
        "table.html",
        state=state,
        info=state.info,
        path=f"watch/{watch_id}",
        route=route_of(state.id),
        may_sit=False,
        is_seated=False,
        kinds={},
    )


@router.get("/replay")
async def replay(visit: ThisVisit) -> Response:
    return visit.page("replay.html")


async def _page(visit: Visit, table: Table, name: str = "", refusal: Refusal | None = None) -> Response:
    person = await visit.person()
    state, status = table.state, 200 if refusal is None else status_of(refusal)
    return visit.page(
        "table.html",
        status,
        state=state,
        info=state.info,
        name=name or name_of(person),
        error=refusal and message_of(refusal),
        path=f"t/{state.id}",
        route=route_of(state.id),
        may_sit=True,
        is_seated=state.token_held_by(person and person.id) is not None,
        **await kind_choices(visit, state.info),
    )
