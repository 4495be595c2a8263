"""Real nginx, with the configuration in deploy/, on a loopback port and with a certificate of its own."""

import random
import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx

from tests.hosting import eventually
from tests.programs import program

_SITE = Path(__file__).parent.parent / "deploy" / "nginx.conf"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_port():
    """Below those that the system hands out, so that it stays free while its server is down."""
    while True:
        with (
            suppress(OSError),
            socket.create_server(("127.0.0.1", random.SystemRandom().randrange(10_000, 30_000))) as trial,
        ):
            return trial.getsockname()[1]


class Nginx:
    def __init__(self, folder, servers=1):
        self._folder = folder
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}/night"
        self.server_ports = [free_port() for _ in range(servers)]

    def __enter__(self):
        nginx, folder = program("nginx", ["/usr/sbin"]), self._folder
        making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=cardnight"
        naming = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        subprocess.run(f"openssl {making} {naming}".split(), cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in _TEMPORARY)
        top = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        (folder / "nginx.conf").write_text(f"{top} http {{ {paths}\n{self._site()} }}")
        self._process = subprocess.Popen([nginx, "-c", folder / "nginx.conf", "-e", folder / "errors.log"])
        eventually(self._answers, "nginx to start")
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()

    @property
    def access_log(self):
        return (self._folder / "cardnight.log").read_text()

    def client(self, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, trust_env=False, timeout=30)

    def _site(self):
        site = _SITE.read_text()
        for old, new in {
            "listen 80;": f"listen 127.0.0.1:{free_port()};",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "server 127.0.0.1:8000;": "".join(
                f"server 127.0.0.1:{port} fail_timeout=1s;" for port in self.server_ports
            ),
            "/etc/letsencrypt/live/cards.example.org": str(self._folder),
            "/var/log/nginx": str(self._folder),
        }.items():
            assert old in site
            site = site.replace(old, new)
        return site

    def _answers(self):
        assert self._process.poll() is None, (self._folder / "errors.log").read_text()
        with socket.socket() as trial:
            return trial.connect_ex(("127.0.0.1", self.port)) == 0
