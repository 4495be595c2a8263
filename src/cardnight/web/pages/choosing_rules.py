"""The part of a form on which house rules are chosen: a preset first, and the details behind it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection

from cardnight.engine.info import GameInfo
from cardnight.engine.rules.options import Value, spelling
from cardnight.engine.words.phrases import Phrase
from cardnight.rule_sets import RuleSet
from cardnight.tables.errors import NotAllowed, refusing_bad_values
from cardnight.tables.people import saved_rules
from cardnight.tables.people.rooms import Room, load_room
from cardnight.web.context import Visit

_FIELD = "option-"
_USUAL = "usual"
_SAVED = "saved:"


class Preset(NamedTuple):
    label: str
    #: The options that choosing it fills in, as their form fields spell them.
    fields: dict[str, str]


async def member_room(visit: Visit, room_id: str | None) -> Room | None:
    if not room_id:
        return None
    room, person = await visit.read(load_room, room_id), await visit.person()
    if person is None or room.member(person.id) is None:
        raise NotAllowed("That is for the room's members; open the room's link and join it first.")
    return room


async def _presets(visit: Visit, info: GameInfo, room: Room | None) -> dict[str, Preset]:
    """The presets on offer, including the room's saved sets, by the value that the form sends for each."""
    offered = {_USUAL: _preset(visit.voice.say(Phrase("Family")), info, {})}
    for name, options in info.presets.items():
        offered[name] = _preset(visit.voice.say(name).replace("-", " ").capitalize(), info, options)
    for name, rules in ({} if room is None else await visit.read(saved_rules.sets_in, room.id)).items():
        offered[_SAVED + name] = _preset(name, info, rules.games.get(info.id, {}))
    return offered


def _preset(label: str, info: GameInfo, options: Mapping[str, Value]) -> Preset:
    """A preset's form fields. An option that sets the number of players is left out unless it is named."""
    chosen = info.chosen_options(options)
    names = [option.name for option in info.options if not option.players or option.name in options]
    return Preset(label, {_FIELD + name: spelling(chosen[name]) for name in names})


async def rules_form(
    visit: Visit, info: GameInfo, room: Room | None, form: Mapping[str, str]
) -> dict[str, Any]:
    """What house_rules.html needs. A form that has not been filled in starts from the room's rules."""
    offered = await _presets(visit, info, room)
    if not any(name == "preset" or name.startswith(_FIELD) for name in form):
        likeliest = [] if room is None else await visit.read(_likeliest_choices, room.id, info)
        choice = next((choice for choice in likeliest if choice in offered), _USUAL)
        form = {**form, "preset": choice, **offered[choice].fields}
    return {"presets": offered, "form": form}


def _likeliest_choices(room_id: str, info: GameInfo, connection: Connection) -> list[str]:
    """Presets to start from, best first: the last used for this game, then saved sets, most used first."""
    used = saved_rules.choices_in(room_id, connection)
    uses = Counter(used.values())
    sets = saved_rules.sets_in(room_id, connection)
    covering = [_SAVED + name for name, rules in sets.items() if info.id in rules.games]
    for_all = saved_rules.choice_for_all_games(room_id, connection)
    return [
        used.get(info.id, ""),
        for_all if for_all in (*info.presets, *covering) else "",
        *sorted(covering, key=lambda choice: -uses[choice]),
    ]


def options_in(form: Mapping[str, str], info: GameInfo) -> dict[str, Value]:
    with refusing_bad_values():
        return info.chosen_options(
            {name[len(_FIELD) :]: form[name] for name in form if name.startswith(_FIELD)}
        )


def player_count(form: Mapping[str, str], info: GameInfo, options: Mapping[str, Value]) -> int:
    """An option that sets the number of players overrides the form's own field."""
    given = form.get("players", info.usual_players) if info.players_with(options) == info.players else None
    with refusing_bad_values():
        return info.setup(given, options, None).players


def remember_choice(info: GameInfo, room: Room, form: Mapping[str, str], connection: Connection) -> None:
    choice = form.get("preset", "")
    if form.get("save_as", "").strip():
        rules = RuleSet(form["save_as"])
        rules.set_options(info, options_in(form, info))
        choice = _SAVED + saved_rules.keep(room.id, rules, connection)
    if choice in (
        _USUAL,
        *info.presets,
        *(_SAVED + name for name in saved_rules.sets_in(room.id, connection)),
    ):
        saved_rules.note_used(room.id, info.id, choice, connection)


def fields_for(info: GameInfo, options: Mapping[str, str]) -> dict[str, str]:
    """The form as it is with these options chosen, and the rest as usual."""
    chosen = options_in({_FIELD + name: choice for name, choice in options.items()}, info)
    names = [name for name, its in {_USUAL: {}, **info.presets}.items() if info.chosen_options(its) == chosen]
    return {
        "preset": next(iter(names), ""),
        **{_FIELD + name: spelling(each) for name, each in chosen.items()},
    }
