"""What every request must pass, and the headers that every reply carries."""

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardnight.web.addresses import Addresses

LARGEST_MESSAGE = 64 * 1024
LARGEST_RECORD = 2 * 1024 * 1024

_POLICY = "default-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
_FOREIGN_PAGE = (
    "That request came from another site's page. If this server is behind a tunnel or proxy, "
    "start it with --public-url."
)


class Guards:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self._app = app
        self._addresses = addresses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        only_reads = scope.get("method") in ("GET", "HEAD")
        if not only_reads and not self._addresses.allow_origin_of(request):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await JSONResponse({"error": _FOREIGN_PAGE}, 403)(scope, receive, send)
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)
        return await self._app(scope, _bounded(receive), _with_headers(send, scope["path"]))


def _bounded(receive: Receive) -> Receive:
    size = 0

    async def bounded() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > LARGEST_MESSAGE:
            raise HTTPException(413, f"A request can be at most {LARGEST_MESSAGE // 1024} kB.")
        return message

    return bounded


def _with_headers(send: Send, path: str) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers["Content-Security-Policy"] = _POLICY
            # Not no-referrer, under which browsers send forms with a null origin.
            headers["Referrer-Policy"] = "same-origin"
            headers["X-Content-Type-Options"] = "nosniff"
            if path == "/static/js/worker/notifications.js":
                headers["Service-Worker-Allowed"] = "/"
            headers["Cache-Control"] = "no-cache" if path.startswith("/static/") else "no-store"
        await send(message)

    return with_headers
