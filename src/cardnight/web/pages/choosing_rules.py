"""The part of a form on which house rules are chosen: a preset first, and the details behind it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection

from cardnight.engine.info import GameInfo
from cardnight.engine.rules.charts import Chart
from cardnight.engine.rules.options import TOPICS, Option, Value, spelling
from cardnight.engine.words.phrases import Phrase, with_capital
from cardnight.rule_sets import RuleSet
from cardnight.tables.errors import refusing_bad_values
from cardnight.tables.rooms import saved_rules
from cardnight.tables.rooms.rooms import Room
from cardnight.tables.rooms.saved_rules import SAVED, USUAL
from cardnight.web.context import Visit

_FIELD = "option-"


class Preset(NamedTuple):
    label: str
    #: The options that choosing it fills in, as their form fields spell them.
    fields: dict[str, str]


async def _presets(visit: Visit, info: GameInfo, room: Room | None) -> dict[str, Preset]:
    """The presets on offer, including the room's saved sets, by the value that the form sends for each."""
    offered = {USUAL: _preset(visit.voice.say(Phrase("Family")), info, {})}
    for name, options in info.presets.items():
        words = visit.voice.say(name).replace("-", " ")
        offered[name] = _preset(with_capital(words), info, options)
    for name, rules in ({} if room is None else await visit.read(saved_rules.sets_in, room.id)).items():
        offered[SAVED + name] = _preset(name, info, rules.games.get(info.id, {}))
    return offered


def _preset(label: str, info: GameInfo, options: Mapping[str, Value]) -> Preset:
    """An option that counts the players is left out unless it is named."""
    unsaid = [_FIELD + each.name for each in info.options if each.counts_players and each.name not in options]
    return Preset(
        label, {name: value for name, value in _fields(info, options).items() if name not in unsaid}
    )


def _fields(info: GameInfo, options: Mapping[str, object]) -> dict[str, str]:
    """Every field's value. A chart has one for each row."""
    chosen = info.chosen_options(options)
    fields: dict[str, Value] = {}
    for option in _asked_about(info):
        if isinstance(option, Chart):
            fields |= {f"{option.name}.{row}": choice for row, choice in option.rows_in(chosen).items()}
        else:
            fields[option.name] = chosen[option.name]
    return {_FIELD + name: spelling(choice) for name, choice in fields.items()}


def _asked_about(info: GameInfo) -> list[Option]:
    shorthands = [name for chart in info.charts for name in chart.shorthands]
    return [option for option in info.options if option.name not in shorthands]


def _by_question(info: GameInfo) -> dict[str, list[Option]]:
    questions: dict[str, list[Option]] = {topic: [] for topic in ("", *TOPICS)}
    for option in _asked_about(info):
        if not option.counts_players:
            questions.setdefault(option.topic, []).append(option)
    return {topic: options for topic, options in questions.items() if options}


async def rules_form(
    visit: Visit, info: GameInfo, room: Room | None, form: Mapping[str, str]
) -> dict[str, Any]:
    """What house_rules.html needs. A form that has not been filled in starts from the room's rules."""
    offered = await _presets(visit, info, room)
    if not any(name == "preset" or name.startswith(_FIELD) for name in form):
        likeliest = [] if room is None else await visit.read(saved_rules.likeliest_choices, room.id, info)
        choice = next((choice for choice in likeliest if choice in offered), USUAL)
        form = {**form, "preset": choice, **offered[choice].fields}
    return {"presets": offered, "form": form, "questions": _by_question(info)}


def options_in(form: Mapping[str, str], info: GameInfo) -> dict[str, Value]:
    """Asking for more players than usual chooses the option that allows them."""
    with refusing_bad_values():
        chosen = info.chosen_options(
            {name[len(_FIELD) :]: form[name] for name in form if name.startswith(_FIELD)}
        )
    for option in info.options:
        for choice, counts in option.players.items():
            extra = [str(count) for count in counts if count not in info.players_with(chosen)]
            if not option.counts_players and form.get("players") in extra:
                chosen[option.name] = choice
    return chosen


def player_count(form: Mapping[str, str], info: GameInfo, options: Mapping[str, Value]) -> int:
    """An option that counts the players overrides the form's own field."""
    is_counted = any(each.counts_players and options[each.name] in each.players for each in info.options)
    given = None if is_counted else form.get("players", info.usual_players)
    with refusing_bad_values():
        return info.setup(given, options, None).players


def remember_choice(info: GameInfo, room: Room, form: Mapping[str, str], connection: Connection) -> None:
    choice = form.get("preset", "")
    if form.get("save_as", "").strip():
        rules = RuleSet(form["save_as"])
        rules.set_options(info, options_in(form, info))
        choice = SAVED + saved_rules.keep(room.id, rules, connection).name
    if choice in (
        USUAL,
        *info.presets,
        *(SAVED + name for name in saved_rules.sets_in(room.id, connection)),
    ):
        saved_rules.note_used(room.id, info.id, choice, connection)


def fields_for(info: GameInfo, options: Mapping[str, object]) -> dict[str, str]:
    """The form as it is with these options chosen, and the rest as usual."""
    with refusing_bad_values():
        fields = _fields(info, options)
    names = [name for name, its in {USUAL: {}, **info.presets}.items() if _fields(info, its) == fields]
    return {"preset": next(iter(names), ""), **fields}
