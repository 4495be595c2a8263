"""A room's members: their records, and looking after who is who."""

from typing import Any

from fastapi import APIRouter
from sqlalchemy import Connection
from starlette.responses import Response

from cardnight.tables.evenings.standings import leaders
from cardnight.tables.evenings.storage import evenings_in
from cardnight.tables.people.moving import Place
from cardnight.tables.rooms import members, records, rooms
from cardnight.tables.rooms.news import news_in
from cardnight.tables.rooms.results import finished_in
from cardnight.tables.rooms.rooms import Room
from cardnight.web.context import Form, ThisVisit
from cardnight.web.pages.rooms.access import ThisMember
from cardnight.web.pages.rooms.joining import ask_to_return

router = APIRouter(include_in_schema=False)

_LATEST_GAMES = 10


@router.get("/r/{room_id}/members")
async def everyone(member: ThisMember, visit: ThisVisit) -> Response:
    return visit.page("room/members.html", **member._asdict(), **await visit.read(_leaderboards, member.room))


@router.get("/r/{room_id}/members/{person_id}")
async def one_member(person_id: str, member: ThisMember, visit: ThisVisit) -> Response:
    shown = member.room.found(person_id)
    record = await visit.read(_record, member.room, person_id)
    return visit.page("room/member.html", shown=shown, **member._asdict(), **record)


@router.post("/r/{room_id}/members/{person_id}/rename")
async def rename(person_id: str, member: ThisMember, visit: ThisVisit, form: Form) -> Response:
    await visit.write(
        members.rename, member.room.id, member.my_id, person_id, form.get("name", ""), form.get("picture")
    )
    return visit.redirect(f"r/{member.room.id}/members/{person_id}")


@router.post("/r/{room_id}/members/{person_id}/merge")
async def merge(person_id: str, member: ThisMember, visit: ThisVisit, form: Form) -> Response:
    """Nobody takes another's place on their own word, so a merge with oneself is only a request."""
    room, pair = member.room, {person_id, form.get("other", "")}
    if member.my_id in pair and len(pair) == 2:
        await ask_to_return(visit, room.found(*pair - {member.my_id}), Place(room.id))
    else:
        await visit.service.follow(
            await visit.write(members.merge, room.id, member.my_id, person_id, form.get("other", ""))
        )
    return visit.redirect(f"r/{room.id}")


@router.post("/r/{room_id}/members/{person_id}/cut-off")
async def cut_off(person_id: str, member: ThisMember, visit: ThisVisit) -> Response:
    if member.room.member(person_id) is not None:
        await visit.service.follow(
            await visit.write(members.cut_off, member.room.id, member.my_id, person_id)
        )
    return visit.redirect(f"r/{member.room.id}")


@router.post("/r/{room_id}/members/{person_id}/remove")
async def remove(person_id: str, member: ThisMember, visit: ThisVisit) -> Response:
    await visit.write(members.remove, member.room.id, member.my_id, person_id)
    return visit.redirect(f"r/{member.room.id}")


@router.post("/r/{room_id}/leave")
async def leave(room_id: str, visit: ThisVisit) -> Response:
    if (person_id := await visit.person_id()) is not None:
        await visit.write(members.remove, room_id, person_id, person_id)
    return visit.redirect("")


@router.post("/r/{room_id}/details")
async def change_details(member: ThisMember, visit: ThisVisit, form: Form) -> Response:
    await visit.write(rooms.change_details, member.room.id, form.get("room", ""), form.get("video", ""))
    return visit.redirect(f"r/{member.room.id}")


def _leaderboards(room: Room, connection: Connection) -> dict[str, Any]:
    games = finished_in(room.id, None, connection)
    ratings = records.ratings(games)
    return {
        "ranked": sorted(
            room.members, key=lambda each: (each.id not in ratings, -ratings.get(str(each.id), 0))
        ),
        "ratings": ratings,
        "wins": {each.id: records.wins_of(str(each.id), games) for each in room.members},
        "leaderboards": records.wins_by_game(games),
        "names": rooms.everyone_in(room, connection),
        "news": news_in(room.id, connection),
    }


def _record(room: Room, person_id: str, connection: Connection) -> dict[str, Any]:
    games = finished_in(room.id, None, connection)
    theirs = records.games_of(person_id, games)
    nights = [each for each in evenings_in(room.id, None, connection) if each.is_over]
    return {
        "rating": records.ratings(games).get(person_id),
        "wins": records.wins_of(person_id, theirs),
        "nights_won": sum(person_id in [leader.person_id for leader in leaders(each)] for each in nights),
        "by_game": {game: board[person_id] for game, board in records.wins_by_game(theirs).items()},
        "head_to_head": records.head_to_head(person_id, theirs),
        "latest": theirs[:_LATEST_GAMES],
        "names": rooms.everyone_in(room, connection),
    }
