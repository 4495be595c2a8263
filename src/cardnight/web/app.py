"""The web application, put together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from cardnight.tables.hall import Hall
from cardnight.web import api, pages, sockets
from cardnight.web.addresses import Addresses
from cardnight.web.failures import add_failure_replies
from cardnight.web.guards import Guards

# Some Windows registries call scripts plain text, and browsers then refuse to run them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("application/manifest+json", ".webmanifest")


def create_app(hall: Hall, addresses: Addresses) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        await hall.close()

    app = FastAPI(
        title="Card Night", version=version("cardnight"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.hall = hall
    app.state.addresses = addresses
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, addresses=addresses)
    add_failure_replies(app)
    for module in (api, pages, sockets):
        app.include_router(module.router)
    app.mount("/static", StaticFiles(packages=[("cardnight.web", "static")]))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app
