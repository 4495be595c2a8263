"""Which language a request is answered in, and how a page's templates and scripts are given it."""

import re
from functools import partial
from typing import Any

from babel import negotiate_locale
from markupsafe import Markup, escape
from starlette.requests import HTTPConnection

from cardnight.engine.words.phrases import Phrase, Voice
from cardnight.translations import Translation

_LANGUAGE_TAG = re.compile(r"(?:^|,)\s*([A-Za-z-]+)")
_PLACE_OF_MARKUP = re.compile(r"\0(\d+)\0")
#: Every language's plural rule repeats with each hundred after the first.
_COUNTS_FOR_SCRIPTS = 200


def translation_for(request: HTTPConnection) -> Translation:
    """The first language in the request's Accept-Language that has a translation, or else English."""
    offered: dict[str, Translation] = request.app.state.translations
    wanted = _LANGUAGE_TAG.findall(request.headers.get("accept-language", "").lower())
    return offered[negotiate_locale(wanted, offered, sep="-", aliases={}) or "en"]


def voice_for(request: HTTPConnection) -> Voice:
    return Voice(language=translation_for(request).language)


def for_templates(translation: Translation) -> dict[str, Any]:
    """`t` fills in a template, and `say` words a phrase or a string from a game's description."""
    voice, plural_form = Voice(language=translation.language), translation.language.plural_form
    plurals = "".join(str(plural_form(count)) for count in range(_COUNTS_FOR_SCRIPTS))
    for_scripts = {"templates": translation.for_scripts, "plurals": plurals}
    return {
        "t": partial(_in_html, voice),
        "say": voice.say,
        "say_of": lambda names, words: Voice(names, language=translation.language).say(words),
        "listed": lambda items: voice.say(Phrase("{items:and}", items=list(items))),
        "language": translation.code,
        "for_scripts": for_scripts if translation.for_scripts else None,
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
