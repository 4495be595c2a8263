"""What a route needs to know about the server and about whoever is asking."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar
from urllib.parse import parse_qsl

from fastapi import Depends, Request
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from cardnight.engine.info import GameInfo
from cardnight.games.catalogue import find_game
from cardnight.tables import habits
from cardnight.tables.hall import Hall
from cardnight.tables.people import Person, find_person, remember_person
from cardnight.tables.table import Table
from cardnight.tables.tokens import is_secret, new_secret
from cardnight.web.addresses import Addresses
from cardnight.web.rendering import page, root_of

T = TypeVar("T")

#: What someone is called who has only played against bots, and so has never been asked.
UNNAMED = "Player"

_COOKIE = "cardnight"
_COOKIE_LIFE = 400 * 24 * 60 * 60


class Visit:
    def __init__(self, request: HTTPConnection) -> None:
        self.request = request
        self.hall: Hall = request.app.state.hall
        self.addresses: Addresses = request.app.state.addresses
        kept = request.cookies.get(_COOKIE, "")
        self.has_cookie = is_secret(kept)
        #: The secret by which this browser's person is known, or will be.
        self.secret = kept if self.has_cookie else new_secret()

    async def read(self, query: Callable[..., T], *arguments: Any) -> T:
        return await self.hall.database.read(partial(query, *arguments))

    async def write(self, statement: Callable[..., T], *arguments: Any) -> T:
        return await self.hall.database.write(partial(statement, *arguments))

    async def person(self) -> Person | None:
        return await self.read(find_person, self.secret) if self.has_cookie else None

    async def known_name(self) -> str:
        person = await self.person()
        return "" if person is None or person.name == UNNAMED else person.name

    async def go_by(self, name: str, picture: str | None = None) -> Person:
        return await self.write(remember_person, self.secret, name, picture)

    async def habits(self) -> dict[str, str]:
        person = await self.person()
        return {} if person is None else await self.read(habits.habits_of, person.id)

    async def keep_habit(self, name: str, choice: str) -> None:
        if (person := await self.read(find_person, self.secret)) is not None:
            await self.write(habits.keep, person.id, name, choice)

    def link(self, path: str) -> str:
        """An address that is to be sent to someone else."""
        return f"{self.addresses.for_links(self.request)}/{path}"

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        """The cookie is set before any form is sent, so that sending one twice cannot make two people."""
        is_private = self.addresses.reach_only_this_computer(self.request)
        return self._with_cookie(
            page(self.request, template, status, link=self.link, is_private=is_private, **values)
        )

    def redirect(self, path: str) -> Response:
        return self._with_cookie(RedirectResponse(f"{root_of(self.request)}/{path}", 303))

    def _with_cookie(self, response: Response) -> Response:
        secure = self.request.url.is_secure
        response.set_cookie(_COOKIE, self.secret, _COOKIE_LIFE, httponly=True, samesite="lax", secure=secure)
        return response


async def _visit(request: HTTPConnection) -> Visit:
    return Visit(request)


ThisVisit = Annotated[Visit, Depends(_visit)]


async def _table(table_id: str, visit: ThisVisit) -> Table:
    return await visit.hall.table(table_id)


async def _game(game: str) -> GameInfo:
    try:
        return find_game(game)
    except ValueError as error:
        raise HTTPException(404, str(error)) from None


async def _form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True))


ThisTable = Annotated[Table, Depends(_table)]
ThisGame = Annotated[GameInfo, Depends(_game)]
Form = Annotated[dict[str, str], Depends(_form)]
