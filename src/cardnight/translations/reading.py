"""Finding the translations, and reading each when it is first wanted."""

import logging
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from gettext import c2py
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from cardnight.engine.cards.cards import JACK, KING, QUEEN
from cardnight.engine.words.languages import AFTER_CONTEXT, BEFORE_FORM, ENGLISH, Language
from cardnight.engine.words.phrases import with_capital
from cardnight.games.catalogue import all_games, package_of
from cardnight.translations.entries import fault_in, forms_in, is_for_scripts, key_of

log = logging.getLogger(__name__)

LOCALES = Path(__file__).parent.parent / "locales"
#: After a language's code, it asks for the English letters on the cards.
WITH_ENGLISH_CORNERS = "+jqk"
_THOUSANDS_MARK = re.compile(r"(?<=\d)[.,\u00a0\u202f](?=\d{3}(?!\d))")


class Translation(NamedTuple):
    #: Such as "de" or "pt-BR".
    code: str
    #: What its reader picked: the code, perhaps with `WITH_ENGLISH_CORNERS`.
    choice: str
    language: Language
    #: Those of its templates that the pages' scripts use.
    for_scripts: dict[str, str]
    #: The letters of its own cards, if they are not the English ones.
    own_corners: str = ""


IN_ENGLISH = Translation("en", "en", ENGLISH, {})


class Translations:
    def __init__(self, folders: Sequence[Path]) -> None:
        """The first folder says which languages there are. The others only add messages to those."""
        self._folders = tuple(folders)
        found = [file.stem.replace("_", "-") for file in sorted(folders[0].glob("*.po"))]
        #: Each language's name for itself, by its code.
        self.names = {code: _own_name(code) for code in ("en", *found)}
        self._read: set[str] = {"en"}

    def has(self, choice: str) -> bool:
        return code_of(choice) in self.names

    def is_ready(self, choice: str) -> bool:
        """Reading a language for the first time takes about a second."""
        return code_of(choice) in self._read

    def get(self, choice: str, region: str = "") -> Translation:
        """A `region`, such as "MX", changes only how numbers are written."""
        if not self.has(choice) or code_of(choice) == "en":
            return IN_ENGLISH
        translation = _translation(self._folders, choice, _number_marks(code_of(choice), region))
        self._read.add(code_of(choice))
        return translation


def code_of(choice: str) -> str:
    return choice.removesuffix(WITH_ENGLISH_CORNERS)


@cache
def installed() -> Translations:
    """A plug-in keeps its own beside its rules."""
    packages = dict.fromkeys(filter(None, map(package_of, all_games())))
    return Translations([LOCALES, *(Path(str(files(package) / "locales")) for package in packages)])


def file_for(code: str, folder: Path) -> Path:
    return folder / f"{code.replace('-', '_')}.po"


def catalogue_in(file: Path) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened)


@cache
def _translation(folders: tuple[Path, ...], choice: str, marks: tuple[str, str, str]) -> Translation:
    code = code_of(choice)
    messages, for_scripts, plural_rule = _messages(folders, code)
    # A number that a translator wrote out must look like those that are filled in, which go by the region.
    messages = {key: _THOUSANDS_MARK.sub(marks[0], text) for key, text in messages.items()}
    language = Language(messages, c2py(plural_rule), *marks)
    own_corners = "" if language.corners == ENGLISH.corners else letters_of(language)
    if choice != code:
        kept = {key: text for key, text in messages.items() if not key.startswith(f"corner{AFTER_CONTEXT}")}
        language = Language(kept, language.plural_form, *marks)
    return Translation(code, choice, language, for_scripts, own_corners)


def letters_of(language: Language) -> str:
    return ", ".join(language.corners[rank] for rank in (JACK, QUEEN, KING))


@cache
def _messages(folders: tuple[Path, ...], code: str) -> tuple[dict[str, str], dict[str, str], str]:
    """An entry that is missing, doubtful or faulty is left out, so its English is shown."""
    messages: dict[str, str] = {}
    for_scripts: dict[str, str] = {}
    catalogues = [(file, catalogue_in(file)) for each in folders if (file := file_for(code, each)).is_file()]
    for file, catalogue in catalogues:
        for message in catalogue:
            key, text = key_of(message), str(message.string)
            if not message.id or not message.string or message.fuzzy or key in messages:
                continue
            if fault := fault_in(str(message.id), text):
                log.warning("In %s, %r is left in English: %s.", file, message.id, fault)
                continue
            for form, wording in forms_in(text).items():
                messages[f"{key}{BEFORE_FORM}{form}" if form else key] = wording
            if is_for_scripts(message):
                for_scripts[key] = messages[key]
    return messages, for_scripts, catalogues[0][1].plural_expr


def _own_name(code: str) -> str:
    name = str(Locale.parse(code, sep="-").display_name)
    return with_capital(name)


@cache
def _number_marks(code: str, region: str) -> tuple[str, str, str]:
    locale = Locale.parse(code, sep="-")
    with suppress(UnknownLocaleError):
        locale = Locale(locale.language, region or locale.territory)
    percent = format_percent(0, locale=locale).replace("0", "{}")
    return get_group_symbol(locale), get_decimal_symbol(locale), percent
