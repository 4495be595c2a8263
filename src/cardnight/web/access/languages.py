"""Which language a request is answered in."""

import asyncio
import re
from collections.abc import Mapping

from starlette.requests import HTTPConnection

from cardnight.engine.words.phrases import Voice
from cardnight.translations.reading import Translation, Translations, code_of
from cardnight.web.access.cookies import LANGUAGE_COOKIE, cookie

_LANGUAGE_TAG = re.compile(r"(?:^|,)\s*([A-Za-z]{2,3})(?:-[A-Za-z]{4})?(?:-([A-Za-z]{2}|\d{3}))?(?![A-Za-z])")


def translations_offered(request: HTTPConnection) -> Translations:
    offered: Translations = request.app.state.translations
    return offered


def translation_for(request: HTTPConnection) -> Translation:
    """The one that its visit has settled on; or before that, the one that the browser asks for."""
    settled: Translation | None = getattr(request.state, "translation", None)
    if settled is not None:
        return settled
    choice = choice_of(request)
    return translations_offered(request).get(choice, region_for(request, choice))


def voice_for(request: HTTPConnection) -> Voice:
    return Voice(language=translation_for(request).language)


def choice_of(request: HTTPConnection, kept: str | None = None) -> str:
    """`kept` is the person's own choice. A page can be asked for in another, for a shared device."""
    offered = translations_offered(request)
    accepted = [
        code for language, region in _accepted(request) for code in (f"{language}-{region}", language)
    ]
    wishes = (request.query_params.get("language"), kept, cookie(request, LANGUAGE_COOKIE), *accepted)
    return next((wish for wish in wishes if wish and offered.has(wish)), "en")


async def translation_named(request: HTTPConnection, choice: str) -> Translation:
    """English, if there is no such. No table waits while a language is read for the first time."""
    offered, region = translations_offered(request), region_for(request, choice)
    if offered.has(choice) and not offered.is_ready(choice):
        return await asyncio.to_thread(offered.get, choice, region)
    return offered.get(choice, region)


async def translations_by_name(request: HTTPConnection, choices: Mapping[str, str]) -> dict[str, Translation]:
    """For those who share a device. Anyone else reads the one under "", which is always there."""
    offered = translations_offered(request)
    named = {
        name: await translation_named(request, each) for name, each in choices.items() if offered.has(each)
    }
    return {"": translation_for(request)} | named


def region_for(request: HTTPConnection, choice: str) -> str:
    return next((region for language, region in _accepted(request) if language == code_of(choice)), "")


def _accepted(request: HTTPConnection) -> list[tuple[str, str]]:
    found = _LANGUAGE_TAG.findall(request.headers.get("accept-language", ""))
    return [(language.lower(), region.upper()) for language, region in found]
