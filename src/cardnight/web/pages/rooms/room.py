"""A room's front page, and its history."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Query
from sqlalchemy import Connection
from starlette.responses import Response

from cardnight.engine.words.phrases import Voice
from cardnight.tables.evenings.evening import Evening
from cardnight.tables.evenings.storage import evenings_in
from cardnight.tables.people import returns
from cardnight.tables.people.listings import games_played_in, put_aside_in, tables_in
from cardnight.tables.people.moving import Place
from cardnight.tables.rooms import rooms
from cardnight.tables.rooms.news import news_in
from cardnight.tables.rooms.results import PlayedGame, finished_in
from cardnight.tables.rooms.rooms import Room
from cardnight.tables.runtime import moving_on
from cardnight.tables.runtime.upkeep import DAY
from cardnight.web.admission import StartingForm
from cardnight.web.context import ThisVisit
from cardnight.web.pages.lessons import courses
from cardnight.web.pages.rooms.access import ThisMember, note_look
from cardnight.web.pages.rooms.joining import join_page
from cardnight.web.pages.shelves import shelves

router = APIRouter(include_in_schema=False)

_LATELY = 4
_NEWS_SHOWN_FOR = 3 * DAY
_GAMES_ON_A_PAGE = 40


@router.get("/r/{room_id}")
async def front_page(room_id: str, visit: ThisVisit) -> Response:
    room = await visit.read(rooms.load_room, room_id)
    if (me := room.member(await visit.person_id())) is None:
        return await join_page(visit, room)
    await note_look(visit, room, str(me.id))
    now = await visit.read(_now, room, me.id, visit.voice)
    return visit.page("room/room.html", room=room, me=me, courses=await courses(visit), **now)


@router.post("/r/{room_id}/evening")
async def start_a_card_night(member: ThisMember, visit: ThisVisit, form: StartingForm) -> Response:
    evening = await visit.write(moving_on.start_in_room, member.room.id, member.me)
    company = [str(each.holder_id) for each in evening.present]
    await moving_on.call_from_finished_tables(visit.service, member.room.id, company)
    return visit.redirect(f"e/{evening.id}")


@router.get("/r/{room_id}/history")
async def history(
    member: ThisMember, visit: ThisVisit, page: Annotated[int, Query(ge=1, le=10_000)] = 1
) -> Response:
    return visit.page(
        "room/history.html", room=member.room, page=page, **await visit.read(_history, member.room, page)
    )


def _now(room: Room, person_id: str, voice: Voice, connection: Connection) -> dict[str, Any]:
    return {
        "here": rooms.here_now(room, connection),
        "requests": returns.asked_of(Place(room.id), connection),
        "news": [
            each for each in news_in(room.id, connection) if each.told_at > time.time() - _NEWS_SHOWN_FOR
        ],
        "evenings": moving_on.evenings_on(room.id, connection),
        "tables": sorted(tables_in(room.id, connection), key=lambda listing: not listing.waits_on(person_id)),
        "put_aside": put_aside_in(room.id, connection),
        "lately": finished_in(room.id, _LATELY, connection),
        "last_night": next(
            (each for each in evenings_in(room.id, 1, connection) if each.is_over and each.finished), None
        ),
        "names": {member.id: member for member in room.members},
        "shelves": shelves(games_played_in(room.id, connection), voice),
    }


def _history(room: Room, page: int, connection: Connection) -> dict[str, Any]:
    """Each card night comes just above the last of its games."""
    start, end = (page - 1) * _GAMES_ON_A_PAGE, page * _GAMES_ON_A_PAGE
    games = finished_in(room.id, end + 1, connection)
    nights = {
        each.finished[-1].game.id: each for each in evenings_in(room.id, end, connection) if each.finished
    }
    entries: list[tuple[Evening | None, PlayedGame]] = [
        (nights.get(game.id), game) for game in games[start:end]
    ]
    return {"entries": entries, "has_more": len(games) > end, "names": rooms.everyone_in(room, connection)}
