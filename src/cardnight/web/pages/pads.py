"""The score pad, for playing with real cards. Anyone with a pad's link can follow it and write on it."""

from collections.abc import Mapping

from fastapi import APIRouter
from starlette.responses import Response

from cardnight.engine.info import GameInfo
from cardnight.engine.words.phrases import Phrase, Words, message_of
from cardnight.games.catalogue import all_games
from cardnight.tables.errors import BadRequest, NotFound
from cardnight.tables.names import Person, person_name, told_apart
from cardnight.tables.people.rooms import Room
from cardnight.tables.score_pads import storage
from cardnight.tables.score_pads.export import as_csv
from cardnight.tables.score_pads.sheet import ScoreSheet
from cardnight.tables.tokens import new_id
from cardnight.web.context import UNNAMED, StartingForm, ThisGame, ThisVisit, Visit
from cardnight.web.pages.choosing_rules import (
    member_room,
    options_in,
    player_count,
    remember_choice,
    rules_form,
)

router = APIRouter(include_in_schema=False)

#: What the form sends for a player who is no member of the room, and whose name is typed.
_GUEST = "here"


@router.get("/pads")
async def choose_game(visit: ThisVisit, room: str = "") -> Response:
    games = [info for info in all_games() if info.pad]
    ours, person = await member_room(visit, room), await visit.person()
    removed = [] if person is None else await visit.read(storage.removed_pads, person.id, room or None)
    return visit.page("pads.html", games=games, room=ours, removed=removed)


@router.get("/pads/new/{game}")
async def set_up(info: ThisGame, visit: ThisVisit, room: str = "") -> Response:
    return await _set_up_page(visit, info, {"room": room})


@router.post("/pads/new/{game}")
async def open_pad(info: ThisGame, visit: ThisVisit, form: StartingForm) -> Response:
    info, room = _with_pad(info), await member_room(visit, form.get("room"))
    try:
        options = options_in(form, info)
        setup = info.setup(player_count(form, info, options), options, None)
        players = _players(form, setup.players, room)
        if room is not None:
            await visit.write(remember_choice, info, room, form)
    except BadRequest as error:
        return await _set_up_page(visit, info, form, message_of(error))
    sheet = ScoreSheet(new_id(), info, setup, [player.name for player in players], room.id if room else None)
    keeper = await visit.person() or await visit.go_by(UNNAMED)
    await visit.write(storage.open_pad, sheet, [player.id for player in players], keeper.id)
    return visit.redirect(f"pads/{sheet.id}")


@router.get("/pads/{pad_id}")
async def pad_page(pad_id: str, visit: ThisVisit) -> Response:
    sheet = await visit.read(storage.load_pad, pad_id)
    if await visit.read(storage.has_outdated_result, sheet):
        await visit.write(storage.update_result, pad_id)
    return visit.page("pad.html", sheet=sheet, info=sheet.info)


@router.get("/pads/{pad_id}/scores.csv")
async def export(pad_id: str, visit: ThisVisit) -> Response:
    sheet = await visit.read(storage.load_pad, pad_id)
    headers = {"Content-Disposition": f'attachment; filename="{sheet.info.id}-scores.csv"'}
    return Response(as_csv(sheet), media_type="text/csv", headers=headers)


def _players(form: Mapping[str, str], count: int, room: Room | None) -> list[Person]:
    """The players chosen on the form. A guest gets no id, even if a member has the same name."""
    members = {member.id: member for member in room.members} if room else {}
    choices = [form.get(f"seat-{seat}", _GUEST) for seat in range(count)]
    taken = [members[choice].name for choice in choices if choice in members]
    players = []
    for seat, choice in enumerate(choices):
        if choice == _GUEST:
            typed = person_name(
                form.get(f"name-{seat}", ""), Phrase("Type a name for player {number}.", number=seat + 1)
            )
            taken.append(told_apart(typed, taken))
            players.append(Person(None, taken[-1]))
        elif choice not in members:
            raise BadRequest("Player {number} is no longer in the room; choose again.", number=seat + 1)
        elif choices.count(choice) > 1:
            raise BadRequest(
                "{name} is chosen twice; choose someone else for one seat.", name=members[choice].name
            )
        else:
            players.append(members[choice])
    return players


def _with_pad(info: GameInfo) -> GameInfo:
    if info.pad is None:
        raise NotFound("There is no such score pad; check that the whole link was copied.")
    return info


async def _set_up_page(visit: Visit, info: GameInfo, form: Mapping[str, str], error: Words = "") -> Response:
    room = await member_room(visit, form.get("room"))
    values = {"info": info, "room": room, **await rules_form(visit, _with_pad(info), room, form)}
    values |= {"members": room.members if room else [], "guest": _GUEST}
    return visit.page("new_pad.html", 400 if error else 200, error=error, **values)
