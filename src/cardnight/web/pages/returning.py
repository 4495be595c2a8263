"""Answering someone who says "That's me", from a room's page or a card night's."""

from fastapi import APIRouter
from starlette.responses import Response

from cardnight.tables.errors import NotAllowed
from cardnight.tables.runtime import returning
from cardnight.tables.tokens import is_id
from cardnight.web.context import Form, ThisVisit

router = APIRouter(include_in_schema=False)


@router.post("/returns")
async def answer(visit: ThisVisit, form: Form) -> Response:
    """The asker's own "no" withdraws the request."""
    by_id, asker_id = await visit.person_id(), form.get("asker", "")
    if by_id is None:
        raise NotAllowed("Someone else has to agree that it is you.")
    if is_id(asker_id):
        await returning.answer(
            visit.service, by_id, asker_id, form.get("person", ""), form.get("answer") == "yes"
        )
    kind, _, its_id = form.get("back", "").partition("/")
    return visit.redirect(f"{kind}/{its_id}" if kind in ("r", "e") and is_id(its_id) else "")
