"""Web Push: telling someone who is away that a game by turns is waiting for them."""

import asyncio
import json
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from cardnight.tables import calls
from cardnight.tables.errors import BadRequest, StorageTrouble
from cardnight.tables.state import TableState
from cardnight.tables.store.database import Database
from cardnight.tables.store.schema import push_subscriptions, server_keys

log = logging.getLogger(__name__)

#: A browser names the address that the server will then post to, so only these are believed.
_KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|notify\.windows\.com|push\.apple\.com))"
    r"/[!-~]{1,2000}"
)
_MOST_DEVICES = 10
_KEPT_FOR = 3 * 24 * 60 * 60
_GONE = (404, 410)


def is_known_service(endpoint: str) -> bool:
    return _KNOWN_SERVICES.fullmatch(endpoint) is not None


class Notifier:
    def __init__(self, database: Database, is_allowed: Callable[[str], bool] = is_known_service) -> None:
        self._database = database
        self.is_allowed = is_allowed
        #: Push services want to know whom to contact about this server.
        self.contact = "mailto:cardnight@example.org"
        self._sending: set[asyncio.Task[None]] = set()

    async def public_key(self) -> str:
        key: str = (await self._database.write(_server_key))["public"]
        return key

    async def subscribe(self, person_id: str, endpoint: str, keys: dict[str, str]) -> None:
        if not self.is_allowed(endpoint):
            raise BadRequest(
                "Notifications go only through the push services of Apple, Google, Microsoft and Mozilla."
            )
        await self._database.write(partial(_subscribe, person_id, endpoint, keys))

    async def unsubscribe(self, endpoint: str) -> None:
        await self._database.write(partial(_unsubscribe, endpoint))

    def notice(self, before: TableState, state: TableState, present: set[int]) -> None:
        """A seat is told when the game begins to wait for it, and not again while it still does."""
        if not state.settings.by_turns:
            return
        for seat in calls.devices_waited_on(state) - calls.devices_waited_on(before) - present:
            if (person_id := state.seats[seat].person_id) is not None:
                message = {"title": state.info.name, "body": _question(state), "path": f"t/{state.id}"}
                task = asyncio.create_task(self._tell(person_id, json.dumps(message)))
                self._sending.add(task)
                task.add_done_callback(self._sending.discard)

    async def finish_sending(self) -> None:
        await asyncio.gather(*self._sending)

    async def _tell(self, person_id: str, message: str) -> None:
        with suppress(StorageTrouble):
            for subscription in await self._database.read(partial(_subscriptions, person_id)):
                key = (await self._database.write(_server_key))["private"]
                if not await asyncio.to_thread(self._deliver, subscription, message, key):
                    await self.unsubscribe(subscription["endpoint"])

    def _deliver(self, subscription: dict[str, Any], message: str, key: str) -> bool:
        """False if the service says that the subscription has ended."""
        import requests
        from pywebpush import WebPushException, webpush

        with requests.Session() as session:
            session.max_redirects = 0
            try:
                claims: dict[str, str | int] = {"sub": self.contact}
                webpush(
                    subscription, message, key, claims, timeout=10, ttl=_KEPT_FOR, requests_session=session
                )
            except (WebPushException, requests.RequestException, ValueError) as error:
                status = getattr(getattr(error, "response", None), "status_code", None)
                log.warning("A notification could not be sent (%s).", status or type(error).__name__)
                return status not in _GONE
        return True


def _question(state: TableState) -> str:
    if state.takeback_request is not None:
        return f"{state.names[state.takeback_request.seat]} asks to take a move back."
    return "Call, or let it go?" if calls.people_answer_first(state) else "It is your turn."


def _server_key(connection: Connection) -> dict[str, str]:
    """The key pair by which push services know this server, made when it is first needed."""
    stored = connection.scalar(select(server_keys.c.value).where(server_keys.c.name == "push"))
    if stored is None:
        stored = json.dumps(_new_key())
        connection.execute(insert(server_keys), {"name": "push", "value": stored})
    pair: dict[str, str] = json.loads(stored)
    return pair


def _new_key() -> dict[str, str]:
    from base64 import urlsafe_b64encode

    from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, generate_private_key
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = generate_private_key(SECP256R1())
    pair = {
        "private": key.private_numbers().private_value.to_bytes(32),
        "public": key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint),
    }
    return {name: urlsafe_b64encode(raw).decode().rstrip("=") for name, raw in pair.items()}


def _subscribe(person_id: str, endpoint: str, keys: dict[str, str], connection: Connection) -> None:
    _unsubscribe(endpoint, connection)
    for old in _subscriptions(person_id, connection)[: 1 - _MOST_DEVICES]:
        _unsubscribe(old["endpoint"], connection)
    connection.execute(
        insert(push_subscriptions), {"endpoint": endpoint, "person_id": person_id, "keys": keys}
    )


def _unsubscribe(endpoint: str, connection: Connection) -> None:
    connection.execute(delete(push_subscriptions).where(push_subscriptions.c.endpoint == endpoint))


def _subscriptions(person_id: str, connection: Connection) -> list[dict[str, Any]]:
    query = select(push_subscriptions.c.endpoint, push_subscriptions.c["keys"])
    return [
        dict(row)
        for row in connection.execute(query.where(push_subscriptions.c.person_id == person_id)).mappings()
    ]
