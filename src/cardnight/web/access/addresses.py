"""The addresses by which people reach the server, and the pages that may speak for them."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from cardnight.engine.errors import quoted

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
_VIRTUAL_ADAPTERS = ("br-", "bridge", "docker", "tailscale", "tun", "utun", "veth", "virbr", "vmnet", "wg")


@dataclass(frozen=True)
class Addresses:
    public_url: str | None = None
    lan_url: str | None = None

    @property
    def root(self) -> str:
        """The path under which a proxy shows the server, if one does."""
        return urlsplit(self.public_url or "").path

    def is_secure(self, request: HTTPConnection) -> bool:
        """Whether the browser is using HTTPS, even through a proxy that has not been named."""
        public = urlsplit(self.public_url or "")
        return request.url.is_secure or (public.scheme, public.netloc) == (
            "https",
            request.headers.get("host"),
        )

    def for_links(self, request: HTTPConnection) -> str:
        """The start of a link that is to be sent to someone else."""
        if self.public_url:
            return self.public_url
        if self.lan_url and is_loopback(request.url.hostname or ""):
            return self.lan_url
        return f"{'https' if request.url.is_secure else 'http'}://{request.url.netloc}"

    def reach_only_this_computer(self, request: HTTPConnection) -> bool:
        return is_loopback(urlsplit(self.for_links(request)).hostname or "")

    def allow_origin_of(self, request: HTTPConnection) -> bool:
        """Programs send no origin; a browser's must be one of our own pages."""
        origin = request.headers.get("origin")
        if origin is None or origin.partition("://")[2] == request.headers.get("host"):
            return True
        return self.public_url is not None and origin == "/".join(self.public_url.split("/")[:3])


def read_public_url(typed: str) -> str:
    text = typed.strip() if "://" in typed else f"https://{typed.strip()}"
    try:
        parts = urlsplit(text)
        is_sound = parts.scheme in _DEFAULT_PORTS and parts.hostname and parts.port != 0 and " " not in text
    except ValueError:
        is_sound = False
    is_bare_word = "://" not in typed and "." not in typed
    if not is_sound or is_bare_word or parts.query or parts.fragment or parts.username:
        raise ValueError(f"The public URL should look like https://cards.example.org, not {quoted(typed)}.")
    host = parts.netloc.lower().removesuffix(_DEFAULT_PORTS[parts.scheme])
    return f"{parts.scheme}://{host}{parts.path.rstrip('/')}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest home network first. Nothing is sent to find them."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (is_loopback(ip.ip) or ip_address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]
