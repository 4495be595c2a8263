"""A family's house rules for any number of games, and the TOML file that they are kept in.

People edit these files by hand, so much that is not quite TOML is read as it was meant.
"""

import codecs
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field

import tomlkit

from cardnight.engine.errors import listing, quoted
from cardnight.engine.info import GameInfo
from cardnight.engine.options import Value, spelling
from cardnight.engine.spelling import key_of
from cardnight.games.catalogue import find_game

LARGEST_FILE = 60_000

#: TOML's time, memory and nesting grow steeply with the length of a line.
_LONGEST_LINE = 1000
_HEADING = re.compile(r"\[++\s*(.+?)\s*\]++\s*(#.*)?")
_LOOSE_SETTING = re.compile(r"([^=:#]+?)\s*[=:]\s*([^#]*?)\s*(#.*)?")
_QUOTES = "\"'“”‘’„«»"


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


def write_rule_set(rules: RuleSet) -> str:
    """Each game's other options are there too, commented out, ready to be changed."""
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
        raise ValueError("This file is too large to be a set of house rules.")
    if not content.strip():
        raise ValueError("This file is empty.")
    reader = _Reader(only_game)
    for number, line in enumerate(re.split(r"\r\n|\r|\n", _decoded(content)), 1):
        try:
            reader.read(" ".join(line.replace("\ufeff", "").replace("\u200b", "").split()))
        except ValueError as error:
            raise ValueError(f"Line {number}: {error}") from None
    return RuleSet(
        reader.name, {info.id: reader.presets.get(info, {}) | own for info, own in reader.options.items()}
    )


class _Reader:
    def __init__(self, only_game: GameInfo | None) -> None:
        self.name = ""
        self.options: dict[GameInfo, dict[str, Value]] = {}
        self.presets: dict[GameInfo, dict[str, Value]] = {}
        self._game = only_game
        self._is_at_top = True

    def read(self, line: str) -> None:
        if not line or line.startswith(("#", ";", "//", "```")):
            return
        line, excess = line[:_LONGEST_LINE], line[_LONGEST_LINE:]
        if excess and "#" not in line:
            raise ValueError(f"{quoted(line)} is too long to be a heading or an option.")
        if heading := _HEADING.fullmatch(line):
            self._game, self._is_at_top = find_game(heading[1]), False
            self.options.setdefault(self._game, {})
        else:
            for game, key, value in _settings(line):
                self._set(self._game if game is None else find_game(game), key, value)

    def _set(self, info: GameInfo | None, key: str, value: object) -> None:
        if key_of(key) == "name" and self._is_at_top:
            self.name = str(value)
            return
        if info is None:
            raise ValueError(f"{quoted(key)} needs a game's heading above it, such as [canasta].")
        options = self.options.setdefault(info, {})
        if key_of(key) == "preset":
            self.presets[info] = dict(info.preset(value))
            return
        chosen = info.chosen_options({key: value})
        name = next(option.name for option in info.options if option.is_called(key))
        if options.setdefault(name, chosen[name]) != chosen[name]:
            raise ValueError(
                f"{name} has already been set to {spelling(options[name])}; keep one of the two."
            )


def _settings(line: str) -> Iterator[tuple[str | None, str, object]]:
    """The game, if the line names one itself, with each key and value."""
    try:
        parsed = tomllib.loads(line)
    except (tomllib.TOMLDecodeError, RecursionError):
        loose = _LOOSE_SETTING.fullmatch(line)
        if loose is None:
            raise ValueError(f"{quoted(line)} should be a [game] heading, or 'option = value'.") from None
        parsed = {loose[1].strip(_QUOTES): loose[2].rstrip(",;").strip(_QUOTES + " ")}
    for key, value in parsed.items():
        if isinstance(value, dict):
            yield from ((key, inner, setting) for inner, setting in value.items())
        else:
            yield None, key, value


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")
