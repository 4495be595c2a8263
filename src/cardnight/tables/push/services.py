"""The browsers' push services: which they are, and posting a message to one."""

import logging
import re
import time
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlsplit

from cardnight.tables.push.subscriptions import Subscription

log = logging.getLogger(__name__)

#: A browser names the address that the server will then post to, so only these are believed.
_KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|notify\.windows\.com|push\.apple\.com))"
    r"/[!-~]{1,2000}"
    # Some builds of Chromium use this one. With no dot or slash, the rest cannot climb out of the path.
    r"|https://jmt17\.google\.com/fcm/send/[A-Za-z0-9_:-]{1,2000}"
)
_KEPT_FOR = 3 * 24 * 60 * 60
#: Apple asks for a new token no more than once an hour, and takes none that lasts more than a day.
_TOKEN_USED_FOR = 6 * 60 * 60
_TOKEN_LASTS = 2 * _TOKEN_USED_FOR
_MOST_TOKENS = 100


def is_known_service(endpoint: str) -> bool:
    return _KNOWN_SERVICES.fullmatch(endpoint) is not None


class Answer(NamedTuple):
    #: None if the service could not be reached.
    status: int | None
    #: How many seconds the service asks to be left alone for, if it says.
    retry_after: float | None = None

    @property
    def is_gone(self) -> bool:
        return self.status in (404, 410)

    @property
    def is_busy(self) -> bool:
        return self.status in (429, 503)


class Signer:
    """Makes and caches the VAPID headers that identify this server to each push service."""

    def __init__(self) -> None:
        self._signed: dict[str, tuple[float, dict[str, str]]] = {}

    def headers(self, endpoint: str, key: str, contact: str) -> dict[str, str]:
        from py_vapid import Vapid

        address, now = urlsplit(endpoint), time.time()
        service = f"{address.scheme}://{address.netloc}"
        if service not in self._signed or now - self._signed[service][0] > _TOKEN_USED_FOR:
            if len(self._signed) >= _MOST_TOKENS:
                self._signed.clear()
            claims = {"aud": service, "sub": contact, "exp": int(now) + _TOKEN_LASTS}
            self._signed[service] = now, Vapid.from_string(key).sign(claims)
        return self._signed[service][1]


def post(subscription: Subscription, message: str, topic: str, signature: dict[str, str]) -> Answer:
    """Sends a message. It replaces any on the same topic that the device has yet to collect."""
    import requests
    from pywebpush import WebPusher, WebPushException

    # The service reads the headers, and a table's id is as good as a key. Apple wants a length that
    # base64 could have, and Mozilla only letters and digits.
    disguised = sha256(f"{subscription.endpoint} {topic}".encode()).hexdigest()[:32]
    headers = {**signature, "Urgency": "high", "Topic": disguised}
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            pusher = WebPusher(subscription._asdict(), session)
            reply = pusher.send(message, headers, ttl=_KEPT_FOR, timeout=10)
        except (WebPushException, requests.RequestException, ValueError) as error:
            log.warning("A notification could not be sent (%s).", type(error).__name__)
            return Answer(None)
    if not reply.ok:
        log.warning("A notification could not be sent (%s).", reply.status_code)
    return Answer(reply.status_code, _seconds(reply.headers.get("Retry-After", "")))


def _seconds(retry_after: str) -> float | None:
    from urllib3 import Retry
    from urllib3.exceptions import InvalidHeader

    with suppress(InvalidHeader, ValueError):
        return Retry().parse_retry_after(retry_after)
    return None
