"""Unguessable ids and secrets. Only a secret's hash is ever stored."""

import hashlib
import re
import secrets

_SECRET = re.compile(r"[\w-]{32}", re.ASCII)
_ID = re.compile(r"[\w-]{16}", re.ASCII)


def new_id() -> str:
    return secrets.token_urlsafe(12)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def route_of(table_id: str) -> str:
    """The prefix by which a proxy picks a table's server. It is short because spectators are told it."""
    return table_id[:2]


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def is_secret(text: str) -> bool:
    return _SECRET.fullmatch(text) is not None


def hashed(secret: str) -> str:
    """No salt or stretching is needed: the secrets are 192 random bits."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
