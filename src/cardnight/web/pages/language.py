"""Choosing a language, from any page."""

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from cardnight.tables.errors import BadRequest
from cardnight.tables.people.preferences import LANGUAGE, keep_preference
from cardnight.web.access.cookies import LANGUAGE_COOKIE
from cardnight.web.access.languages import translations_offered
from cardnight.web.context import ThisVisit

router = APIRouter(include_in_schema=False)


class Choice(BaseModel):
    language: str


@router.put("/me/language")
async def choose_language(body: Choice, visit: ThisVisit) -> Response:
    if not translations_offered(visit.request).has(body.language):
        raise BadRequest("There is no language {name:quoted} here.", name=body.language)
    reply = Response(status_code=204)
    # Choosing one must not make a person, who would then have to be merged with the real one.
    if (person_id := await visit.person_id()) is None:
        visit.cookies.set_in(reply, LANGUAGE_COOKIE, body.language)
    else:
        await visit.write(keep_preference, person_id, LANGUAGE, body.language)
    return reply
