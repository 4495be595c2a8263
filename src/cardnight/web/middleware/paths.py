"""Reading a request's path, with or without the public URL's sub-path or a last slash."""

from collections.abc import Collection

from starlette.types import ASGIApp, Receive, Scope, Send


class PathNormalizer:
    def __init__(self, app: ASGIApp, root: str, routes: Collection[str]) -> None:
        self._app = app
        # A sub-path such as /games cannot be told from the route, so the proxy has to take it off.
        is_ambiguous = any(route.split("/")[1:2] == root.split("/")[1:2] for route in routes)
        self._root = "" if is_ambiguous else root

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            path = scope["path"].rstrip("/")
            if f"{path}/".startswith(f"{self._root}/"):
                path = path.removeprefix(self._root)
            scope["path"] = path or "/"
        await self._app(scope, receive, send)
