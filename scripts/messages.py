"""Gather every template into a gettext catalogue: `python -m scripts.messages FILE`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import cardnight
from cardnight.engine.info import GameInfo
from cardnight.engine.journal.events import kinds_of_event
from cardnight.engine.words.languages import VOCABULARY

PACKAGE = Path(cardnight.__file__).parent
#: The calls whose first argument is a template: in Python, and in the pages and their scripts.
MARKERS = {"Phrase": None, "template": None, "t": None}
READERS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract"), ("**.js", "javascript")]


def gathered() -> Catalog:
    catalogue = Catalog(project="Card Night")
    for file, line, message, _, _ in extract_from_dir(PACKAGE, READERS, keywords=MARKERS):
        catalogue.add(message, locations=[(file, line)])
    for kind in kinds_of_event():
        if kind.LINE and kind.__module__.startswith("cardnight."):
            catalogue.add(kind.LINE, auto_comments=[f"The log's line for {kind.__name__}"])
    for info in cardnight.games():
        for text in filter(None, _declared_by(info)):
            catalogue.add(text, auto_comments=[f"In the description of {info.name}"])
    for kind, words in VOCABULARY.items():
        for word in words:
            catalogue.add(word, context=kind)
    for message in catalogue:
        message.flags.clear()  # Babel takes the blanks for Python's, whose rules they do not follow
    return catalogue


def _declared_by(info: GameInfo) -> Iterator[str]:
    """A description's strings are all for players to read, so they need no marker."""
    about = info.about
    yield from (info.name, about.summary, about.equipment, about.seating, *about.phrases)
    yield from (aid.label for aid in info.helps)
    for option in info.options:
        yield option.label
        yield from option.captions.values()


if __name__ == "__main__":
    with Path(sys.argv[1]).open("wb") as out:
        write_po(out, gathered())
