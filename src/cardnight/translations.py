"""The languages that Card Night has been translated into: a gettext `.po` file for each, in `locales/`."""

from functools import cache
from gettext import c2py
from pathlib import Path

from babel.messages.pofile import read_po

from cardnight.engine.words.languages import ENGLISH, Language

LOCALES = Path(__file__).parent / "locales"


@cache
def languages_in(folder: Path = LOCALES) -> dict[str, Language]:
    """By their codes, with English first."""
    return {"en": ENGLISH} | {file.stem: _read(file) for file in sorted(folder.glob("*.po"))}


def _read(file: Path) -> Language:
    with file.open("rb") as opened:
        catalogue = read_po(opened)
    messages = {
        f"{message.context}\x04{message.id}" if message.context else str(message.id): str(message.string)
        for message in catalogue
        if message.id and not message.fuzzy
    }
    return Language(messages, c2py(catalogue.plural_expr))
