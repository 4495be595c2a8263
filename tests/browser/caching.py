"""A server whose static files the browser keeps.

The real one has the browser ask after each file at every load, which is a third of a load's cost.
Tests with `own_server` still go that way.
"""

from contextlib import ExitStack, contextmanager

import pytest
from starlette.datastructures import MutableHeaders

from cardnight.web.app import create_app
from tests import hosting


def _keeping_static_files(app):
    async def serve(scope, receive, send):
        async def send_to_keep(message):
            if message["type"] == "http.response.start" and scope["path"].startswith("/static/"):
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=3600"
            await send(message)

        await app(scope, receive, send_to_keep)

    return serve


def _create_caching_app(*arguments, **named):
    app = create_app(*arguments, **named)
    app.add_middleware(_keeping_static_files)
    return app


@contextmanager
def caching_server(*arguments):
    """Takes what `Server` does."""
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(hosting, "create_app", _create_caching_app)
            server = stack.enter_context(hosting.Server(*arguments))
        yield server
