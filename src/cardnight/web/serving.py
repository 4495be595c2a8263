"""Starting the server, and saying where it is."""

import errno
import logging
import socket
import sys
from contextlib import suppress
from pathlib import Path

import segno
import uvicorn
from fastapi import FastAPI

from cardnight.engine.errors import quoted
from cardnight.folders import data_folder
from cardnight.tables.errors import StorageTrouble
from cardnight.tables.hall import Hall
from cardnight.tables.opening import database_url, opened
from cardnight.web.addresses import Addresses, is_loopback, lan_addresses, read_public_url
from cardnight.web.app import create_app
from cardnight.web.guards import LARGEST_RECORD

_EVERY_ADDRESS = "0.0.0.0"


class CannotServe(Exception):
    pass


def run_server(
    host: str | None, port: int, lan: bool, public_url: str | None, data: Path | None, database: str | None
) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    try:
        public = None if public_url is None else read_public_url(public_url)
    except ValueError as error:
        raise CannotServe(str(error)) from None
    if lan and host is not None and is_loopback(host):
        raise CannotServe(f"--lan cannot work with --host {host}, which only this computer can reach.")
    host = host or (_EVERY_ADDRESS if lan else "127.0.0.1")
    try:
        with (
            listening_socket(host, port) as listener,
            opened(database_url(data_folder(data), database)) as engine,
        ):
            urls = _urls(host, listener.getsockname()[1])
            shared = [
                url for url in urls if not is_loopback(url.split("//")[1].rpartition(":")[0].strip("[]"))
            ]
            app = create_app(Hall(engine), Addresses(public, shared[0] if shared else None))
            _greet(urls[0], [public] if public else shared, lan)
            with suppress(KeyboardInterrupt):
                server_for(app).run([listener])
    except StorageTrouble as trouble:
        raise CannotServe(str(trouble)) from None


def port_number(typed: str) -> int:
    digits = typed.strip()
    if not digits.isdecimal() or len(digits) > 5 or int(digits) > 65535:
        raise CannotServe(f"A port is a number from 0 to 65535, not {quoted(typed)}.")
    return int(digits)


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=LARGEST_RECORD,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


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
    return listener


def _urls(host: str, port: int) -> list[str]:
    hosts = ["127.0.0.1", *lan_addresses()] if host == _EVERY_ADDRESS else [host]
    return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}" for host in hosts]


def _greet(local: str, shared: list[str], lan: bool) -> None:
    print(f"Card Night is at {local}")
    if shared:
        print(f"Others can join at {' or '.join(shared)}")
        with suppress(UnicodeEncodeError):
            segno.make(shared[0], micro=False).terminal(compact=True, border=2)
    elif lan:
        print("This computer is on no network, so nobody else can join yet.")
    else:
        print("Only this computer can reach it. Add --lan to let phones on your home network join.")
    print("Press Ctrl-C to stop. Games are kept, and go on when you start again.")
    sys.stdout.flush()
