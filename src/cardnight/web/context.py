"""What a route needs to know about the server and about whoever is asking."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import Annotated, Any, TypeVar
from urllib.parse import parse_qsl

from fastapi import Depends, Request
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from cardnight.engine.info import GameInfo
from cardnight.engine.words.phrases import Voice
from cardnight.games.catalogue import find_game
from cardnight.tables.errors import NotFound, StorageTrouble, refusing_bad_values
from cardnight.tables.names import UNNAMED, Person
from cardnight.tables.people.people import find_person, remember_person
from cardnight.tables.people.preferences import LANGUAGE, keep_preference, language_kept_by, preferences_of
from cardnight.tables.runtime.service import TableService
from cardnight.tables.runtime.table import Table
from cardnight.tables.tokens import hashed
from cardnight.web.access.addresses import Addresses
from cardnight.web.access.cookies import LANGUAGE_COOKIE, Cookies, cookie
from cardnight.web.access.languages import (
    choice_of,
    translation_named,
    translations_offered,
    voice_for,
)
from cardnight.web.access.limits import Limiter
from cardnight.web.access.links import Links
from cardnight.web.access.pass_phrase import PassPhrase
from cardnight.web.rendering import page

T = TypeVar("T")


class Visit:
    def __init__(self, request: HTTPConnection) -> None:
        self.request = request
        self.service: TableService = request.app.state.service
        self.addresses: Addresses = request.app.state.addresses
        self.links = Links(self.addresses, request)
        self.limiter: Limiter = request.app.state.limiter
        self.pass_phrase: PassPhrase | None = request.app.state.pass_phrase
        self.client: str | None = request.state.client
        self.cookies = Cookies(request, self.addresses)

    @cached_property
    def voice(self) -> Voice:
        return voice_for(self.request)

    async def settle_language(self) -> None:
        kept = await self.read(language_kept_by, self.cookies.secret) if self.cookies.had_a_secret else None
        chosen_as_nobody = cookie(self.request, LANGUAGE_COOKIE)
        if (
            kept is None
            and not self.cookies.lenders
            and translations_offered(self.request).has(chosen_as_nobody)
        ):
            with suppress(StorageTrouble):
                await self.keep_preference(LANGUAGE, chosen_as_nobody)
        self.request.state.translation = await translation_named(self.request, choice_of(self.request, kept))

    @property
    def is_in_background(self) -> bool:
        """Whether a script is asking, and not someone who has opened a page or sent a form."""
        return not _is_navigation(self.request)

    async def read(self, query: Callable[..., T], *arguments: Any) -> T:
        return await self.service.database.read(partial(query, *arguments))

    async def write(self, statement: Callable[..., T], *arguments: Any) -> T:
        return await self.service.database.write(partial(statement, *arguments))

    async def person(self) -> Person | None:
        return await self.read(find_person, self.cookies.secret) if self.cookies.had_a_secret else None

    async def person_id(self) -> str | None:
        person = await self.person()
        return person and person.id

    async def lender(self) -> Person | None:
        return await self.read(find_person, self.cookies.lenders[-1]) if self.cookies.lenders else None

    async def known_name(self) -> str:
        return name_of(await self.person())

    async def go_by(self, name: str, picture: str | None = None) -> Person:
        if await self.person() is None:
            self.limiter.people.count(self.client)
        return await self.write(remember_person, self.cookies.secret, name, picture)

    async def known_as(self, name: str, picture: str) -> Person:
        """The visitor, who takes this as their usual name only if they have none."""
        person = await self.person()
        return person if person is not None and name_of(person) else await self.go_by(name, picture)

    async def person_or_unnamed(self) -> Person:
        """The visitor, who is made a person with no name of their own if they are nobody yet."""
        return await self.person() or await self.go_by(UNNAMED)

    def count_table(self) -> None:
        self.limiter.count_table(self.client, len(self.service.cache))

    async def preferences(self) -> dict[str, str]:
        person = await self.person()
        return {} if person is None else await self.read(preferences_of, person.id)

    async def keep_preference(self, name: str, choice: str) -> None:
        if (person := await self.read(find_person, self.cookies.secret)) is not None:
            await self.write(keep_preference, person.id, name, choice)

    def become(self, secret: str) -> None:
        """Makes this browser another person's. If it has given the pass phrase, it need not again."""
        phrase, cookies = self.pass_phrase, self.cookies
        if phrase is not None and cookies.stamp_sent:
            is_right = phrase.has_stamped(cookies.secret, cookies.stamp_sent)
            self.limiter.count_guess(self.client, not is_right)
            cookies.stamp = phrase.stamp_for(secret) if is_right else ""
        cookies.secret, cookies.lenders = secret, [each for each in cookies.lenders if each != secret]

    def lend_to(self, secret: str) -> None:
        self.cookies.lenders.append(self.cookies.secret)
        self.become(secret)

    def hand_back(self) -> None:
        self.become(self.cookies.lenders[-1])

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        """Renders a page. It sets the cookie already, so that a form sent twice cannot make two people."""
        borrower = hashed(self.cookies.secret)[:8] if self.cookies.lenders else ""
        values |= {"links": self.links, "borrower": borrower}
        return self._with_cookie(page(self.request, template, status, **values))

    def redirect(self, path: str) -> Response:
        return self._with_cookie(RedirectResponse(f"{self.addresses.root}/{path}", 303))

    def _with_cookie(self, response: Response) -> Response:
        """Sets the cookies, except on a background request, whose own may be missing or out of date."""
        if not self.is_in_background:
            self.cookies.set_all_in(response)
        return response


def name_of(person: Person | None) -> str:
    """The person's name, or "" if they have never given one."""
    return "" if person is None or person.name == UNNAMED else person.name


def _is_navigation(request: HTTPConnection) -> bool:
    """Whether someone has opened a page or sent a form. Plain HTTP has no `Sec-Fetch-Mode` to go by."""
    headers = request.headers
    if "prefetch" in headers.get("sec-purpose", headers.get("purpose", "")):
        return False
    if request.scope.get("method") == "POST":
        return "json" not in headers.get("content-type", "") and headers.get("sec-fetch-mode") != "cors"
    return "text/html" in headers.get("accept", "")


async def _visit(request: HTTPConnection) -> Visit:
    visit = Visit(request)
    await visit.settle_language()
    return visit


ThisVisit = Annotated[Visit, Depends(_visit)]


async def _table(table_id: str, visit: ThisVisit) -> Table:
    return await visit.service.table(table_id)


async def _game(game: str) -> GameInfo:
    with refusing_bad_values(NotFound):
        return find_game(game)


async def _form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True))


ThisTable = Annotated[Table, Depends(_table)]
ThisGame = Annotated[GameInfo, Depends(_game)]
Form = Annotated[dict[str, str], Depends(_form)]
