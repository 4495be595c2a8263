"""A family's house rules for any number of games, and the TOML file that they are kept in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

import tomlkit

from cardnight.decoding import text_in
from cardnight.engine.cards.randomness import stream
from cardnight.engine.errors import listing, quoted
from cardnight.engine.game import dealt
from cardnight.engine.info import GameInfo
from cardnight.engine.notation.spelling import key_of
from cardnight.engine.rules.chance import Chance
from cardnight.engine.rules.options import Value, spelling
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, message_of, sentences
from cardnight.games.catalogue import find_game
from cardnight.loose_toml import Heading, Setting, entries_in

LARGEST_FILE = 60_000


@dataclass
class RuleSet:
    name: str = ""
    #: By game id, the options that it sets. The others have their defaults.
    games: dict[str, dict[str, Value]] = field(default_factory=dict)

    def options_for(self, info: GameInfo) -> dict[str, Value]:
        return info.chosen_options(self.games.get(info.id))

    def set_options(self, info: GameInfo, options: object) -> None:
        chosen, usual = info.chosen_options(options), info.chosen_options(None)
        self.games[info.id] = {name: value for name, value in chosen.items() if value != usual[name]}


def check_playable(info: GameInfo, options: Mapping[str, Value]) -> None:
    """Raises `ValueError` unless the game can be dealt with these options for some number of players."""
    for players in info.players_with(options):
        setup = info.setup(players, options, None)
        try:
            dealt(info, setup, Chance(stream("deal", 0)))
            return
        except ValueError as error:
            reason = message_of(error)
    changed = [
        f"{option.name} = {spelling(options[option.name])}"
        for option in info.options
        if options.get(option.name, option.default) != option.default
    ]
    raise ValueError(
        sentences(
            Phrase("{game:words} cannot be played with {changed:and}.", game=info.name, changed=changed),
            reason,
        )
    )


def write_rule_set(rules: RuleSet) -> str:
    """The rules as TOML. Options that are at their defaults are included as comments, ready to edit."""
    file = tomlkit.document().add(tomlkit.comment("House rules for Card Night. Remove a # to use its line."))
    file["name"] = rules.name
    for game, changed in sorted(rules.games.items()):
        section = tomlkit.table()
        for option in find_game(game).options:
            choices = listing([spelling(choice) for choice in option.choices])
            remark = option.label if option.is_switch else f"{option.label}: {choices}"
            if option.name in changed:
                section[option.name] = tomlkit.item(changed[option.name]).comment(remark)
            else:
                section.add(
                    tomlkit.comment(f"{option.name} = {tomlkit.item(option.default).as_string()}  # {remark}")
                )
        file[game] = section
    return file.as_string()


def read_rule_set(content: bytes, only_game: GameInfo | None = None) -> RuleSet:
    """Options before any heading are for `only_game`. A `ValueError` names the line that is wrong."""
    if len(content) > LARGEST_FILE:
        raise ValueError(Phrase("This file is too large to be a set of house rules."))
    text = text_in(content)
    if not text.strip():
        raise ValueError(Phrase("This file is empty."))
    reader = _Reader(only_game)
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        try:
            for entry in entries_in(line):
                reader.read(entry, number)
        except ValueError as error:
            raise _at_line(number, error) from None
    rules = RuleSet(reader.name)
    for info, section in reader.sections.items():
        rules.games[info.id] = {**section.preset, **section.options}
        try:
            check_playable(info, rules.games[info.id])
        except ValueError as error:
            raise _at_line(section.line, error) from None
    return rules


@dataclass
class _Section:
    """What a file says of one game."""

    line: int
    preset_name: str = ""
    preset: Mapping[str, Value] = field(default_factory=dict)
    options: dict[str, Value] = field(default_factory=dict)


class _Reader:
    def __init__(self, only_game: GameInfo | None) -> None:
        self.name = ""
        self.sections: dict[GameInfo, _Section] = {}
        self._game = only_game
        self._is_at_top = True

    def read(self, entry: Heading | Setting, line: int) -> None:
        if isinstance(entry, Heading):
            self._game, self._is_at_top = find_game(entry.name), False
            self.sections.setdefault(self._game, _Section(line))
        elif key_of(entry.key) == "name" and self._is_at_top:
            if self.name not in ("", entry.text):
                raise _set_twice("name", quoted(self.name))
            self.name = entry.text
        elif info := self._game if entry.table is None else find_game(entry.table):
            _set(info, self.sections.setdefault(info, _Section(line)), entry)
        else:
            why = template("{key:quoted} needs a game's heading above it, such as {example}.")
            raise ValueError(Phrase(why, key=entry.key, example="[canasta]"))


def _set(info: GameInfo, section: _Section, setting: Setting) -> None:
    if key_of(setting.key) == "preset":
        preset = info.preset(setting.choice)
        if section.preset_name and section.preset != preset:
            raise _set_twice("preset", quoted(section.preset_name))
        section.preset_name, section.preset = setting.choice, preset
        return
    chosen = info.chosen_options({setting.key: setting.choice})
    name = next(option.name for option in info.options if option.is_called(setting.key))
    if section.options.setdefault(name, chosen[name]) != chosen[name]:
        raise _set_twice(name, spelling(section.options[name]))


def _set_twice(key: str, earlier: str) -> ValueError:
    return ValueError(
        Phrase("{key} has already been set to {earlier}; keep one of the two.", key=key, earlier=earlier)
    )


def _at_line(number: int, error: ValueError) -> ValueError:
    return ValueError(Phrase("Line {number}: {why}", number=number, why=message_of(error)))
