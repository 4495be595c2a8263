"""A made-up language, written in Greek and Cyrillic letters, so that any English left stands out."""

import re
import tempfile
from functools import cache
from pathlib import Path
from string import ascii_lowercase

from babel.messages.pofile import write_po

from cardnight.translations import translations_in
from scripts.messages import gathered

CODE = "eo"
_LETTERS = "αбςδεφγηιжκλμνοπψρστυвωχяζ"
_DISGUISE = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper())
#: A whole blank, or only the start of one with plural forms, which are words themselves.
_KEPT = re.compile(r"(\{\w+(?::[^{}|]*)?\}|\{\w+:)")


def disguised(template):
    parts = _KEPT.split(template)
    return "".join(part if at % 2 else part.translate(_DISGUISE) for at, part in enumerate(parts))


@cache
def locales_folder():
    """With a `.po` file, made as a translator's would be."""
    catalogue, folder = gathered(), tempfile.TemporaryDirectory()
    for message in catalogue:
        if message.id:
            message.string = disguised(message.id)
    catalogue.locale, catalogue.fuzzy = CODE, False
    with Path(folder.name, f"{CODE}.po").open("wb") as file:
        write_po(file, catalogue)
    return folder


def translations():
    return translations_in(Path(locales_folder().name))


def pseudo_language():
    return translations()[CODE].language


def english_in(text):
    """A card's corner, such as Q♠ or TH, has no small letters."""
    return re.findall(r"[A-Za-z]*[a-z][A-Za-z]*", text)
