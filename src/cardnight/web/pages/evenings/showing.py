"""A card night's page: between games, on a television, and once it has a champion."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter
from starlette.responses import Response

from cardnight.engine.words.phrases import Voice
from cardnight.tables.errors import Damaged
from cardnight.tables.evenings import next_game, standings, storage
from cardnight.tables.evenings.evening import Evening
from cardnight.tables.evenings.highlights import best_moments
from cardnight.tables.people import returns
from cardnight.tables.people.moving import Place
from cardnight.tables.rooms.rooms import Room
from cardnight.tables.store.loading import load_table
from cardnight.web.context import ThisVisit, Visit, name_of
from cardnight.web.pages.rooms.access import note_look, room_if_member
from cardnight.web.pages.shelves import games_in_order

router = APIRouter(include_in_schema=False)

_LOOKS_NOTED_EVERY = 20


@router.get("/e/{evening_id}")
async def evening_page(evening_id: str, visit: ThisVisit) -> Response:
    evening, person_id = await visit.read(storage.load_evening, evening_id), await visit.person_id()
    room, ours = await room_if_member(visit, evening.room_id), evening.at_device_of(person_id)
    if evening.is_over:
        return await _champion_page(visit, evening, path=f"e/{evening.id}", room=room, ours=ours)
    if person_id is None or all(each.part == "gone" for each in ours):
        return await _join_page(visit, evening, room)
    if evening.now - max(each.seen_at for each in ours) > _LOOKS_NOTED_EVERY:
        await visit.write(storage.note_look, evening.id, person_id)
        evening = await visit.read(storage.load_evening, evening_id)
    requests = await visit.read(returns.asked_of, Place(evening_id=evening.id))
    if room is not None:
        await note_look(visit, room, person_id)
        requests += await visit.read(returns.asked_of, Place(room.id))
    return visit.page(
        "evening/evening.html",
        path=f"e/{evening.id}",
        room=room,
        person_id=person_id,
        ours=evening.at_device_of(person_id),
        is_host=evening.is_hosted_by(person_id),
        requests=requests,
        names={each.person_id: each for each in evening.attendees}
        | {each.id: each for each in (room.members if room else ())},
        **_for_everyone(evening, visit.voice),
    )


@router.get("/tv/{watch_id}")
async def television(watch_id: str, visit: ThisVisit) -> Response:
    evening = await visit.read(storage.watched_evening, watch_id)
    if evening.is_over:
        return await _champion_page(visit, evening, path=f"tv/{watch_id}", room=None, ours=[])
    return visit.page("evening/television.html", path=f"tv/{watch_id}", **_for_everyone(evening, visit.voice))


def _for_everyone(evening: Evening, voice: Voice) -> dict[str, Any]:
    place = games_in_order(voice).index
    return {
        "evening": evening,
        "standings": standings.standings(evening),
        "choices": sorted(next_game.choices(evening), key=lambda choice: place(choice.info)),
        "leading": sorted(next_game.leading(evening), key=place),
        "away": [each for each in evening.playing if evening.is_away(each)],
        "yet_to_vote": next_game.yet_to_vote(evening),
    }


async def _join_page(visit: Visit, evening: Evening, room: Room | None) -> Response:
    person = await visit.person()
    person_id = person and person.id
    request = await visit.read(returns.asked_by, person_id)
    if request is not None and (claimed := evening.at_device_of(request.person_id)):
        return visit.page("waiting.html", asked=request, name=claimed[0].name, path=f"e/{evening.id}")
    known = next(iter(evening.at_device_of(person_id)), None) or (room and room.member(person_id))
    return visit.page("evening/join.html", evening=evening, known=known, person=person, name=name_of(person))


async def _champion_page(visit: Visit, evening: Evening, **values: object) -> Response:
    """The best moments take a replay of every game, which the page's own checks for news can do without."""
    states = []
    for fixture in () if visit.is_in_background else evening.finished:
        with suppress(Damaged):  # it has been logged, and the rest of the night is still worth seeing
            if not fixture.game.is_pad:
                states.append((await load_table(visit.service.database, fixture.game.id)).state)
    found = {"standings": standings.standings(evening), "highlights": best_moments(states)}
    return visit.page("evening/champion.html", 200, evening=evening, **found, **values)
