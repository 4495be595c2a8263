"""A browser asking to be told of its person's turns, or asking no longer to be."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from cardnight.tables.errors import NotAllowed
from cardnight.tables.people import Person
from cardnight.web.context import ThisVisit, Visit

router = APIRouter(include_in_schema=False)


class Keys(BaseModel):
    p256dh: str = Field(pattern=r"^[\w=-]{80,100}$")
    auth: str = Field(pattern=r"^[\w=-]{16,32}$")


class Subscription(BaseModel):
    #: PostgreSQL cannot index a much longer one.
    endpoint: str = Field(pattern=r"^[!-~]+$", max_length=2500)
    keys: Keys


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


async def _known(visit: Visit) -> Person:
    person = await visit.person()
    if person is None:
        raise NotAllowed("Sit at a table first.")
    return person
