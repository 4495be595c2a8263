"""What a route needs to know about the server and about whoever is asking."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import Response

from cardnight.tables.hall import Hall
from cardnight.tables.people import Person
from cardnight.tables.table import Table
from cardnight.tables.tokens import is_secret, new_secret
from cardnight.web.addresses import Addresses

_COOKIE = "cardnight"
_COOKIE_LIFE = 400 * 24 * 60 * 60


class Visit:
    def __init__(self, request: HTTPConnection) -> None:
        self.request = request
        self.hall: Hall = request.app.state.hall
        self.addresses: Addresses = request.app.state.addresses
        kept = request.cookies.get(_COOKIE, "")
        self._is_known = is_secret(kept)
        #: The secret by which this browser's person is known, or will be.
        self.secret = kept if self._is_known else new_secret()

    async def person(self) -> Person | None:
        return await self.hall.person(self.secret if self._is_known else None)

    def keep_secret(self, response: Response) -> Response:
        secure = self.request.url.is_secure
        response.set_cookie(_COOKIE, self.secret, _COOKIE_LIFE, httponly=True, samesite="lax", secure=secure)
        return response

    def invitation(self, table: Table) -> str:
        return f"{self.addresses.for_links(self.request)}/t/{table.state.id}"


async def _visit(request: HTTPConnection) -> Visit:
    return Visit(request)


ThisVisit = Annotated[Visit, Depends(_visit)]


async def _table(table_id: str, visit: ThisVisit) -> Table:
    return await visit.hall.table(table_id)


ThisTable = Annotated[Table, Depends(_table)]
