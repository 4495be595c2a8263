"""What a browser keeps in cookies: whose it is, who has lent it, and whether it has given the pass phrase."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from cardnight.tables.tokens import is_secret, new_secret
from cardnight.web.access.addresses import Addresses

_SECRET = "cardnight"
_STAMP = "cardnight-pass"
_LENDERS = "cardnight-lenders"
#: For a browser that is nobody's yet. A person's choice is kept with them, and outranks it.
LANGUAGE_COOKIE = "cardnight-language"
_LIFE = 400 * 24 * 60 * 60


class Cookies:
    def __init__(self, request: HTTPConnection, addresses: Addresses) -> None:
        self._request = request
        self._addresses = addresses
        kept = cookie(request, _SECRET)
        self.had_a_secret = is_secret(kept)
        #: The secret by which this browser's person is known, or will be.
        self.secret = kept if self.had_a_secret else new_secret()
        #: The pass phrase's stamp that the browser sent, and the one that it has earned in this request.
        self.stamp_sent, self.stamp = cookie(request, _STAMP), ""
        #: The secrets of those to whom the browser is to be handed back, the latest last.
        self.lenders = [each for each in cookie(request, _LENDERS).split(".") if is_secret(each)]

    def set_all_in(self, response: Response) -> None:
        for name, value in {
            _SECRET: self.secret,
            _STAMP: self.stamp,
            _LENDERS: ".".join(self.lenders),
        }.items():
            if value:
                self.set_in(response, name, value)
        if not self.lenders and cookie(self._request, _LENDERS):
            self.set_in(response, _LENDERS, "", life=0)

    def set_in(self, response: Response, name: str, value: str, life: int = _LIFE) -> None:
        path, secure = self._addresses.root or "/", self._addresses.is_secure(self._request)
        response.set_cookie(name, value, life, path=path, secure=secure, httponly=True)


def cookie(request: HTTPConnection, name: str) -> str:
    """A cookie's value. If it is sent twice this takes the first, which is the one with the longer path."""
    pairs = (pair.strip().partition("=") for pair in request.headers.get("cookie", "").split(";"))
    return next((value for its_name, _, value in pairs if its_name == name), "")
