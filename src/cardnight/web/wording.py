"""How a page's templates and scripts are given its reader's language."""

import re
from functools import partial
from typing import Any

from markupsafe import Markup, escape

from cardnight.engine.words.languages import ENGLISH
from cardnight.engine.words.phrases import Phrase, Voice
from cardnight.translations.reading import WITH_ENGLISH_CORNERS, Translation, Translations, letters_of

_PLACE_OF_MARKUP = re.compile(r"\0(\d+)\0")
#: Every language's plural rule repeats with each hundred after the first.
_COUNTS_FOR_SCRIPTS = 200


def for_templates(translation: Translation, offered: Translations) -> dict[str, Any]:
    """`t` fills in a template, and `say` words a phrase or a string from a game's description."""
    voice = Voice(language=translation.language)
    return {
        "t": partial(_in_html, voice),
        "voice": voice,
        "say": voice.say,
        "say_of": lambda names, words: Voice(names, language=translation.language).say(words),
        "seat_name": lambda names, seat: Voice(names, language=translation.language).name(seat),
        "listed": lambda items: voice.say(Phrase("{items:and}", items=list(items))),
        "language": translation.code,
        "language_chosen": translation.choice,
        "languages": _choices(translation, offered),
        "for_scripts": _for_scripts(translation) if translation.for_scripts else None,
    }


def _choices(translation: Translation, offered: Translations) -> dict[str, str]:
    """The reader's own language is offered with its own letters on the cards, and with the English ones."""
    choices = dict(offered.names)
    if translation.own_corners:
        name = choices.pop(translation.code)
        choices[translation.code] = f"{name} ({translation.own_corners})"
        choices[translation.code + WITH_ENGLISH_CORNERS] = f"{name} ({letters_of(ENGLISH)})"
    return choices


def _for_scripts(translation: Translation) -> dict[str, object]:
    language = translation.language
    corners = zip(ENGLISH.corners, language.corners, strict=True)
    return {
        "templates": translation.for_scripts,
        "plurals": "".join(str(language.plural_form(count)) for count in range(_COUNTS_FOR_SCRIPTS)),
        "thousands": {"mark": language.thousands, "least": language.least_marked},
        "corners": {english: own for english, own in corners if own != english},
    }


def _in_html(voice: Voice, template: str, /, **values: object) -> Markup:
    """Fills in a template as HTML. `Markup` values are kept; all else is escaped, even the translation."""
    markup: list[Markup] = []
    for name, value in values.items():
        if isinstance(value, Markup):
            values[name] = f"\0{len(markup)}\0"
            markup.append(value)
    text = escape(voice.say(Phrase(template, **values)))
    return Markup(_PLACE_OF_MARKUP.sub(lambda place: markup[int(place[1])], text))
