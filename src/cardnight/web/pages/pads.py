"""The score pad, for playing with real cards. Anyone with a pad's link can follow it and write on it."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from fastapi import APIRouter
from sqlalchemy import Connection
from starlette.responses import Response

from cardnight.engine.info import GameInfo
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase, Words, message_of
from cardnight.tables.errors import BadRequest, NotFound
from cardnight.tables.evenings import company
from cardnight.tables.evenings.evening import Evening
from cardnight.tables.evenings.storage import change_evening, evening_with, load_evening, played_game
from cardnight.tables.names import Person, person_name, told_apart
from cardnight.tables.rooms.rooms import Room, here_now
from cardnight.tables.score_pads import blank, changes, storage
from cardnight.tables.score_pads.entries import score_typed
from cardnight.tables.score_pads.export import as_csv
from cardnight.tables.score_pads.sheet import ScoreSheet
from cardnight.tables.tokens import new_id
from cardnight.web.admission import StartingForm
from cardnight.web.context import Form, ThisGame, ThisVisit, Visit
from cardnight.web.pages.choosing_rules import options_in, player_count, remember_choice, rules_form
from cardnight.web.pages.evenings.acting import attendance
from cardnight.web.pages.rooms.access import checked_room, room_if_member
from cardnight.web.pages.shelves import games_in_order

router = APIRouter(include_in_schema=False)

#: What the form sends for a player whose name is typed.
_GUEST = "here"
_MOST_ROUNDS = 400


class Setting(NamedTuple):
    """Where a pad is started: in a room, at a card night, or by itself."""

    #: Only if the visitor is one of its members.
    room: Room | None
    evening: Evening | None
    #: Those who can be picked as players, by what the form sends for each. Those who are here come first.
    people: dict[str, Person]
    count_here: int


@router.get("/pads")
async def choose_game(visit: ThisVisit) -> Response:
    games = [info for info in games_in_order(visit.voice) if info.pad]
    setting, person_id = await _setting(visit, visit.request.query_params), await visit.person_id()
    room_id = setting.room and setting.room.id
    removed = [] if person_id is None else await visit.read(storage.removed_pads, person_id, room_id)
    return visit.page("pads.html", games=games, removed=removed, **setting._asdict())


@router.get("/pads/new/blank")
async def set_up_blank(visit: ThisVisit) -> Response:
    return await _set_up_page(visit, None, visit.request.query_params)


@router.post("/pads/new/blank")
async def open_blank_pad(visit: ThisVisit, form: StartingForm) -> Response:
    try:
        return await _opened(visit, blank.game_called(form.get("title", "")), _blank_setup(form), form)
    except BadRequest as error:
        return await _set_up_page(visit, None, form, message_of(error))


@router.get("/pads/new/{game}")
async def set_up(info: ThisGame, visit: ThisVisit, room: str = "", evening: str = "") -> Response:
    return await _set_up_page(visit, _with_pad(info), {"room": room, "evening": evening})


@router.post("/pads/new/{game}")
async def open_pad(info: ThisGame, visit: ThisVisit, form: StartingForm) -> Response:
    try:
        options = options_in(form, _with_pad(info))
        return await _opened(
            visit, info.id, info.setup(player_count(form, info, options), options, None), form
        )
    except BadRequest as error:
        return await _set_up_page(visit, info, form, message_of(error))


@router.get("/pads/{pad_id}")
async def pad_page(pad_id: str, visit: ThisVisit) -> Response:
    sheet = await visit.read(storage.load_pad, pad_id)
    if await visit.read(storage.has_outdated_result, sheet):
        await visit.write(storage.update_result, pad_id)
    evening, person_id = await visit.read(evening_with, sheet.id), await visit.person_id()
    return visit.page(
        "pad.html",
        sheet=sheet,
        room=await room_if_member(visit, sheet.room_id),
        evening=evening if evening and evening.at_device_of(person_id) else None,
        person_id=person_id,
    )


@router.post("/pads/{pad_id}/names")
async def correct_names(pad_id: str, visit: ThisVisit, form: Form) -> Response:
    def renamed(sheet: ScoreSheet) -> ScoreSheet:
        return changes.rename(
            [form.get(f"name-{seat}", name) for seat, name in enumerate(sheet.names)], sheet
        )

    await visit.write(storage.change_pad, pad_id, renamed)
    return visit.redirect(f"pads/{pad_id}")


@router.get("/pads/{pad_id}/scores.csv")
async def export(pad_id: str, visit: ThisVisit) -> Response:
    sheet = await visit.read(storage.load_pad, pad_id)
    name = f"{sheet.game}-scores.csv" if sheet.info else "scores.csv"
    return Response(
        as_csv(sheet, visit.voice.language),
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


async def _setting(visit: Visit, form: Mapping[str, str]) -> Setting:
    if evening_id := form.get("evening"):
        evening = (await attendance(evening_id, visit)).evening
        in_order = sorted(evening.present, key=lambda each: each not in evening.playing)
        people = {str(each.number): Person(each.person_id, each.name, each.picture) for each in in_order}
        return Setting(await room_if_member(visit, evening.room_id), evening, people, len(evening.playing))
    if (room := await checked_room(visit, form.get("room"))) is None:
        return Setting(None, None, {}, 0)
    here = await visit.read(here_now, room)
    members = sorted(room.members, key=lambda each: each not in here)
    return Setting(room, None, {str(each.id): each for each in members}, len(here))


async def _opened(visit: Visit, game: str, setup: Setup, form: Mapping[str, str]) -> Response:
    room, evening, people, _ = await _setting(visit, form)
    picked = [form.get(f"seat-{seat}", _GUEST) for seat in range(setup.players)]
    players = _players(picked, people, form)
    sheet = ScoreSheet(
        new_id(),
        game,
        setup,
        [each.name for each in players],
        evening.room_id if evening else room and room.id,
    )
    keeper = await visit.person_or_unnamed()

    def store(connection: Connection) -> str:
        numbers = [None if evening is None or each == _GUEST else int(each) for each in picked]
        if evening is not None and (twin_id := _unused_twin(sheet, numbers, evening.id, connection)):
            return twin_id
        if room is not None and sheet.info is not None:
            remember_choice(sheet.info, room, form, connection)
        storage.open_pad(sheet, [each.id for each in players], keeper.id, connection)
        if evening is not None:
            change_evening(
                evening.id, partial(company.with_pad, played_game(sheet.id, connection), numbers), connection
            )
        return sheet.id

    return visit.redirect(f"pads/{await visit.service.database.write(store)}")


def _unused_twin(
    sheet: ScoreSheet, numbers: list[int | None], evening_id: str, connection: Connection
) -> str | None:
    """A form that is sent twice would otherwise leave the night waiting for a pad that nobody writes on."""
    for fixture in load_evening(evening_id, connection).in_play:
        if fixture.game.is_pad and (fixture.game.game, fixture.players) == (sheet.game, numbers):
            other = storage.load_pad(fixture.game.id, connection)
            if not other.rows and (other.names, other.setup.options) == (sheet.names, sheet.setup.options):
                return other.id
    return None


def _blank_setup(form: Mapping[str, str]) -> Setup:
    counts = {str(count): count for count in blank.PLAYER_COUNTS}
    if form.get("players") not in counts:
        raise BadRequest("A blank pad is for 2 to {most} players.", most=blank.MOST_PLAYERS)
    rounds, target = score_typed(form.get("rounds", "")), score_typed(form.get("target", ""))
    if rounds is not None and not 1 <= rounds <= _MOST_ROUNDS:
        raise BadRequest("A game can have 1 to {most} rounds; or leave that blank.", most=_MOST_ROUNDS)
    if target is not None and target < 1:
        raise BadRequest("A target is 1 or more; or leave it blank.")
    return blank.setup_for(counts[form["players"]], form.get("wins") == "low", rounds or 0, target or 0)


def _players(picked: list[str], people: Mapping[str, Person], form: Mapping[str, str]) -> list[Person]:
    """A guest gets no id, even if a member has the same name."""
    taken = [people[choice].name for choice in picked if choice in people]
    players = []
    for seat, choice in enumerate(picked):
        if choice == _GUEST:
            typed = person_name(
                form.get(f"name-{seat}", ""), Phrase("Type a name for player {number}.", number=seat + 1)
            )
            taken.append(told_apart(typed, taken))
            players.append(Person(None, taken[-1]))
        elif choice not in people:
            raise BadRequest("Player {number} is no longer here; choose again.", number=seat + 1)
        elif picked.count(choice) > 1:
            raise BadRequest(
                "{name} is chosen twice; choose someone else for one seat.", name=people[choice].name
            )
        else:
            players.append(people[choice])
    return players


def _with_pad(info: GameInfo) -> GameInfo:
    if info.pad is None:
        raise NotFound("There is no such score pad; check that the whole link was copied.")
    return info


async def _set_up_page(
    visit: Visit, info: GameInfo | None, form: Mapping[str, str], error: Words = ""
) -> Response:
    """With no `info`, it is for a blank pad."""
    setting = await _setting(visit, form)
    counts = range(info.players[0], info.most_players + 1) if info else blank.PLAYER_COUNTS
    values = {"info": info, "counts": counts, "guest": _GUEST, "error": error, **setting._asdict()}
    values |= await rules_form(visit, info, setting.room, form) if info else {"form": form}
    return visit.page("new_pad.html", 400 if error else 200, **values)
