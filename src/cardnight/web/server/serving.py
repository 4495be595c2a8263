"""Starting the server, and saying where it is."""

import errno
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from types import FrameType
from urllib.parse import urlsplit

import segno
import uvicorn
from fastapi import FastAPI

from cardnight.builds import build_name
from cardnight.tables.logs import rate_limited_logger
from cardnight.tables.runtime.service import TableService
from cardnight.tables.store.opening import database_on, opened
from cardnight.web.access.addresses import Addresses, is_loopback, lan_addresses
from cardnight.web.access.limits import LARGEST_RECORD
from cardnight.web.app import create_app
from cardnight.web.server import memory, transport
from cardnight.web.server.settings import EVERY_ADDRESS, ServerSettings

log = logging.getLogger(__name__)

_LONGEST_STOP = 15
_OPEN_FILES = 65_536
_SEND_BUFFER = 64 * 1024


class CannotServe(Exception):
    pass


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Exits by force if stopping takes too long, as with a stuck database. That is as safe as a crash."""
        super().handle_exit(sig, frame)
        giving_up = threading.Timer(_LONGEST_STOP, _give_up)
        giving_up.daemon = True
        giving_up.start()


def _give_up() -> None:
    log.error("The server has not stopped within %d seconds, so it exits as it is.", _LONGEST_STOP)
    os._exit(1)


def run_server(settings: ServerSettings) -> None:
    """Serves until Ctrl-C or SIGTERM."""
    _set_up_logging(settings.log_level)
    with (
        suppress(KeyboardInterrupt),
        listening_socket(settings.host, settings.port) as listener,
        opened(settings.place) as engine,
    ):
        _allow_many_sockets()
        # uvicorn stops gracefully, and then passes the signal on.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        urls = _urls(settings.host, listener.getsockname()[1])
        shared = [url for url in urls if not is_loopback(urlsplit(url).hostname or "")]
        addresses = Addresses(settings.public_url, shared[0] if shared else None)
        service = TableService(database_on(engine), retention=settings.retention)
        app = create_app(service, addresses, settings.limits, settings.pass_phrase)
        _greet(urls[0], [settings.public_url] if settings.public_url else shared, settings)
        log.info("Card Night %s (%s) has started, on %s.", app.version, build_name(), settings.place)
        memory.collect_garbage_seldom()
        server_for(app, settings.proxies).run([listener])
    log.info("Card Night has stopped.")


def server_for(app: FastAPI, proxies: Sequence[str] = ()) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        http=transport.Http,
        ws=transport.Socket,
        ws_per_message_deflate=False,
        # Often enough for a proxy to tell a quiet socket from a frozen server.
        ws_ping_interval=15,
        ws_max_size=LARGEST_RECORD,
        timeout_graceful_shutdown=3,
    )
    return _Server(config)


def _set_up_logging(level: str) -> None:
    """The level is only for our loggers: the libraries' lines would have addresses and secrets in them."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("cardnight").setLevel(level.upper())
    rate_limited_logger("uvicorn.error")


def _allow_many_sockets() -> None:
    """A process usually starts with leave to open 1,024 files, and may raise that by itself."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else most
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def listening_socket(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise CannotServe(f"Port {port} is already in use; choose another with --port.") from None
        if number == errno.EACCES:
            raise CannotServe(f"You are not allowed to use port {port}; choose one above 1023.") from None
        raise CannotServe(f"{host} is not an address of this computer; try 127.0.0.1, or --lan.") from None
    # Accepted sockets inherit this; without it, small replies can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Without this limit the system would buffer megabytes for a peer that is not reading.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    return listener


def _urls(host: str, port: int) -> list[str]:
    hosts = ["127.0.0.1", *lan_addresses()] if host == EVERY_ADDRESS else [host]
    return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}" for host in hosts]


def _greet(local: str, shared: list[str], settings: ServerSettings) -> None:
    print(f"Card Night is at {local}")
    if shared:
        print(f"Others can join at {' or '.join(shared)}")
        with suppress(UnicodeEncodeError):
            segno.make(shared[0], micro=False).terminal(compact=True, border=2)
    elif settings.lan:
        print("This computer is on no network, so nobody else can join yet.")
    else:
        print("Only this computer can reach it. Add --lan to let phones on your home network join.")
    if settings.pass_phrase is not None:
        print("Starting a table needs the pass phrase.")
    elif settings.public_url:
        print("Anyone who finds the address can start tables; --pass-phrase prevents that.")
    print("Press Ctrl-C to stop. Games are kept, and go on when you start again.")
    sys.stdout.flush()
