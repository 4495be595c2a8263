"""The part of a form on which house rules are chosen: a preset first, and the details behind it."""

from collections.abc import Mapping
from typing import NamedTuple

from cardnight.engine.info import GameInfo
from cardnight.engine.options import Value, spelling
from cardnight.rule_sets import RuleSet
from cardnight.tables import saved_rules
from cardnight.tables.errors import BadRequest, NotAllowed
from cardnight.tables.rooms import Room, load_room
from cardnight.web.context import Visit

_FIELD = "option-"
_USUAL = "usual"


class Preset(NamedTuple):
    label: str
    #: Every option, as its form field spells it.
    fields: dict[str, str]


async def member_room(visit: Visit, room_id: str | None) -> Room | None:
    if not room_id:
        return None
    room, person = await visit.read(load_room, room_id), await visit.person()
    if person is None or room.member(person.id) is None:
        raise NotAllowed("That is for the room's members; open the room's link and join it first.")
    return room


async def presets(visit: Visit, info: GameInfo, room: Room | None) -> dict[str, Preset]:
    """By the value that the form sends for each."""
    offered: dict[str, tuple[str, Mapping[str, Value]]] = {_USUAL: ("Family", {})}
    offered |= {
        name: (name.replace("-", " ").capitalize(), options) for name, options in info.presets.items()
    }
    for name, rules in ({} if room is None else await visit.read(saved_rules.sets_in, room.id)).items():
        offered[f"saved:{name}"] = name, rules.options_for(info)
    return {
        value: Preset(
            label, {_FIELD + name: spelling(choice) for name, choice in info.chosen_options(options).items()}
        )
        for value, (label, options) in offered.items()
    }


def with_last_used(form: Mapping[str, str], offered: dict[str, Preset], room: Room | None) -> dict[str, str]:
    """A form that has not been filled in starts from the rules that the room used last."""
    if "preset" in form:
        return dict(form)
    last = room.last_rules if room and room.last_rules in offered else _USUAL
    return {**form, "preset": last, **offered[last].fields}


def options_in(form: Mapping[str, str], info: GameInfo) -> dict[str, Value]:
    try:
        return info.chosen_options(
            {name[len(_FIELD) :]: form[name] for name in form if name.startswith(_FIELD)}
        )
    except ValueError as error:
        raise BadRequest(str(error)) from None


def player_count(form: Mapping[str, str], info: GameInfo, options: Mapping[str, Value]) -> int:
    """An option that sets the number of players overrides the form's own field."""
    given = form.get("players", info.usual_players) if info.players_with(options) == info.players else None
    try:
        return info.setup(given, options, None).players
    except ValueError as error:
        raise BadRequest(str(error)) from None


async def remember_choice(visit: Visit, info: GameInfo, room: Room | None, form: Mapping[str, str]) -> None:
    if room is None or "preset" not in form:
        return
    choice = form["preset"]
    if form.get("save_as", "").strip():
        rules = RuleSet(form["save_as"])
        rules.set_options(info, options_in(form, info))
        choice = f"saved:{await visit.write(saved_rules.keep, room.id, rules)}"
    if choice in await presets(visit, info, room):
        await visit.write(saved_rules.note_used, room.id, choice)


def fields_for(info: GameInfo, options: Mapping[str, str]) -> dict[str, str]:
    """The form as it is with these options chosen, and the rest as usual."""
    chosen = options_in({_FIELD + name: choice for name, choice in options.items()}, info)
    names = [name for name, its in {_USUAL: {}, **info.presets}.items() if info.chosen_options(its) == chosen]
    return {
        "preset": next(iter(names), ""),
        **{_FIELD + name: spelling(each) for name, each in chosen.items()},
    }
