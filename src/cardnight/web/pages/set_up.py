"""Setting a table up."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Final

from fastapi import APIRouter
from sqlalchemy import Connection
from starlette.responses import Response

from cardnight.analysis.odds import options_key
from cardnight.engine.info import GameInfo
from cardnight.engine.words.phrases import Phrase, Words, message_of
from cardnight.tables.errors import BadRequest
from cardnight.tables.names import UNNAMED, Person, person_name
from cardnight.tables.people.people import find_person, remember_person
from cardnight.tables.people.preferences import BOT_LEVEL, deal_kind_key, keep_preference
from cardnight.tables.people.progress import course_of
from cardnight.tables.play import seating
from cardnight.tables.play.state import Deal, Settings, TableState
from cardnight.tables.rooms.rooms import Room, here_now
from cardnight.tables.runtime import moving_on
from cardnight.tables.runtime.upkeep import DAY
from cardnight.tables.score_pads.entries import score_typed
from cardnight.tables.solitaires import dealing, wins
from cardnight.tables.tokens import new_secret
from cardnight.web.admission import StartingForm
from cardnight.web.context import ThisGame, ThisVisit, Visit, name_of
from cardnight.web.pages.choosing_rules import (
    fields_for,
    options_in,
    player_count,
    remember_choice,
    rules_form,
)
from cardnight.web.pages.rooms.access import checked_room
from cardnight.web.pages.solitaires import kind_choices

router = APIRouter(include_in_schema=False)

_YOUNG_PLAYERS: Final = "young-players"
TURN_LIMITS: Final = {
    0: Phrase("No limit"),
    30: Phrase("30 seconds"),
    120: Phrase("2 minutes"),
    DAY: Phrase("A day"),
    3 * DAY: Phrase("3 days"),
}


@router.get("/games/{game}")
async def set_up(info: ThisGame, visit: ThisVisit, room: str = "", deal: str | None = None) -> Response:
    """The set-up page. A link to a numbered deal has that deal's options in its query too."""
    form = {**await visit.preferences(), "name": await visit.known_name(), "room": room}
    if deal is not None:
        dealing.check_is_solitaire(info)
        query = visit.request.query_params
        options = {option.name: query[option.name] for option in info.options if option.name in query}
        form |= {"deal": str(dealing.chosen(deal).number), **fields_for(info, options)}
    return await _page(visit, info, form)


@router.post("/games/{game}")
async def open_table(info: ThisGame, visit: ThisVisit, form: StartingForm) -> Response:
    """Opens a table. An empty form gives a game against bots, with the usual rules and players."""
    try:
        room, known = await checked_room(visit, form.get("room")), await visit.person()
        state = replace(
            _empty_table(info, {**await visit.preferences(), **form}), room_id=room.id if room else None
        )
        if (deal := await _deal(visit, state, form)) is not None:
            rules = options_key(info, state.setup.options)
            if known and (
                begun := await visit.read(wins.open_attempt, known.id, info.id, rules, deal.number)
            ):
                return visit.redirect(f"t/{begun}")
            state = dealing.stacked_for(state, deal)
        if known is None:
            visit.limiter.people.count(visit.client)
        complete = partial(_with_its_people, visit.cookies.secret, name_of(known), room, form)
        state = await visit.service.open(state, complete)
        if room is not None and not state.settings.by_turns:
            seated = [seat.holder_id for seat in state.seats if seat.holder_id]
            await moving_on.call_from_finished_tables(visit.service, room.id, seated)
    except BadRequest as error:
        return await _page(visit, info, form, message_of(error))
    return visit.redirect(f"t/{state.id}")


def _with_its_people(
    secret: str,
    known_name: str,
    room: Room | None,
    form: Mapping[str, str],
    state: TableState,
    connection: Connection,
) -> TableState:
    """Seats the host and the others, and remembers the host's name and choices for next time."""
    is_alone = form.get("company", "bots") == "bots"
    if room is None:
        name = form.get("name", "").strip() or known_name or (UNNAMED if is_alone else "")
        me = remember_person(secret, name, None, connection)
    else:
        known = find_person(secret, connection)
        me = room.admitted(known and known.id)
    assert me.id is not None  # only a guest has none
    state = _seated(state, me, room, form, is_alone)
    if room is not None:
        remember_choice(state.info, room, form, connection)
    if BOT_LEVEL in form:
        keep_preference(me.id, BOT_LEVEL, state.settings.bot_level, connection)
    if state.deal and state.deal.kind not in ("daily", "numbered") and form.get("kind"):
        keep_preference(me.id, deal_kind_key(state.info), form["kind"], connection)
    return seating.fill_with_bots(state) if is_alone else state


async def _deal(visit: Visit, state: TableState, form: Mapping[str, str]) -> Deal | None:
    """A solitaire's deal: by its number, or today's, or of the kind that was chosen now or last time."""
    info, number, dealer = state.info, form.get("deal", "").strip(), visit.service.dealer
    if info.puzzle is None and not number:
        return None
    dealing.check_is_solitaire(info)
    if number:
        return dealing.chosen(number)
    kind = form.get("kind") or (await visit.preferences()).get(deal_kind_key(info), "any")
    if kind == "daily":
        if info.differences(state.setup.options):
            raise BadRequest("The daily deal is played by the usual rules.")
        return await dealer.daily(info)
    return await dealer.deal(info, state.setup.options, kind)


def _empty_table(info: GameInfo, form: Mapping[str, str]) -> TableState:
    options = options_in(form, info)
    limit = next((seconds for seconds in TURN_LIMITS if str(seconds) == form.get("turn_limit")), 0)
    settings = Settings(
        by_turns=form.get("mode") == "turns",
        turn_limit=limit,
        hints=form.get("hints") != "off",
        for_children=form.get("preset") == _YOUNG_PLAYERS,
        bot_level=seating.known_level(form.get(BOT_LEVEL, "normal")),
    )
    players = player_count(form, info, options)
    scores = [score_typed(form.get(f"score-{seat}", "")) for seat in range(players)]
    handicap = None if all(score is None for score in scores) else [score or 0 for score in scores]
    return seating.new_table(new_secret(), info.id, players, options, scores=handicap, settings=settings)


def _seated(
    state: TableState, me: Person, room: Room | None, form: Mapping[str, str], is_alone: bool
) -> TableState:
    """Each seat is for me, someone else at my device, one of the room, a bot, or whoever has the link.

    Whoever plays bots gets bots, whichever members the form had in its seats.
    """
    my_token = new_secret()
    choices = [form.get(f"seat-{seat}", "me" if seat == 0 else "link") for seat in range(len(state.seats))]
    named = [choice for choice in choices if choice not in ("link", "bot", "here")]
    if "me" not in named or len(set(named)) < len(named):
        raise BadRequest("Take one seat yourself, and give nobody two.")
    for seat, choice in enumerate(choices):
        if choice == "me":
            state = seating.sit(state, me, my_token, as_host=True, at=seat)
        elif choice == "here":
            name = person_name(
                form.get(f"name-{seat}", ""), Phrase("Type a name for seat {number}.", number=seat + 1)
            )
            state = seating.sit(state, Person(None, name), my_token, at=seat)
        elif choice == "bot":
            state = seating.seat_bots(state, {seat: state.settings.bot_level})
        elif choice != "link" and not is_alone:
            member = None if room is None or choice == me.id else room.member(choice)
            if member is None:
                raise BadRequest("One of those seats is for someone who is not in this room.")
            state = seating.sit(state, member, new_secret(), at=seat)
    return state


async def _page(visit: Visit, info: GameInfo, form: Mapping[str, str], error: Words = "") -> Response:
    room, person = await checked_room(visit, form.get("room")), await visit.person()
    others = [member for member in room.members if member.id != person.id] if room and person else []
    here = [each for each in await visit.read(here_now, room) if each in others] if room else []
    sitters = {
        "me": Phrase("Me"),
        **{member.id: Phrase("{name}", name=member.name) for member in others},
        "link": Phrase("Whoever has the link"),
        "bot": Phrase("A bot"),
    }
    if not info.pace.is_race:
        sitters["here"] = Phrase("Someone at this device")
    values = {
        "sitters": sitters,
        "info": info,
        "course": course_of(info, await visit.preferences()),
        "error": error,
        "room": room,
        "here": here,
        "usual_players": min(max(len(here) + 1, info.players[0]), info.most_players)
        if here
        else info.usual_players,
        **await rules_form(visit, info, room, form),
        **await kind_choices(visit, info),
    }
    return visit.page("set_up.html", 400 if error else 200, turn_limits=TURN_LIMITS, **values)
