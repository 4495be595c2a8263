"""What is stored for Web Push: each person's devices, and the server's own key."""

import json
from hmac import compare_digest
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from cardnight.tables.store.schema import push_subscriptions, server_keys

_MOST_DEVICES = 10


class Subscription(NamedTuple):
    endpoint: str
    keys: dict[str, str]


def add(person_id: str, new: Subscription, old: Subscription | None, connection: Connection) -> None:
    if old is not None:
        remove(old.endpoint, connection)
    remove(new.endpoint, connection)
    for surplus in of_person(person_id, connection)[: 1 - _MOST_DEVICES]:
        remove(surplus.endpoint, connection)
    connection.execute(insert(push_subscriptions), {"person_id": person_id, **new._asdict()})


def remove(endpoint: str, connection: Connection) -> None:
    connection.execute(delete(push_subscriptions).where(push_subscriptions.c.endpoint == endpoint))


def of_person(person_id: str, connection: Connection) -> list[Subscription]:
    query = select(push_subscriptions.c.endpoint, push_subscriptions.c["keys"])
    rows = connection.execute(query.where(push_subscriptions.c.person_id == person_id))
    return [Subscription(*row) for row in rows]


def owner(subscription: Subscription, connection: Connection) -> str | None:
    """The id of the subscription's person, if its `auth` secret matches. The endpoint alone is no proof."""
    query = select(push_subscriptions.c.person_id, push_subscriptions.c["keys"])
    for person_id, keys in connection.execute(
        query.where(push_subscriptions.c.endpoint == subscription.endpoint)
    ):
        if compare_digest(keys["auth"].encode(), subscription.keys["auth"].encode()):
            return str(person_id)
    return None


def server_key(connection: Connection) -> dict[str, str]:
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
