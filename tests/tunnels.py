"""Stand-ins for the tunnel programs. They print what the real ones do, and connect to nothing."""

import json
import os
import signal
import sys

from tests.hosting import eventually
from tests.programs import client_for

_SCRIPT = """#!{python} -IS
import json, os, sys, time
with open({runs!r}, "a+") as runs:
    runs.seek(0)
    number = len(runs.readlines()) + 1
    print(json.dumps([os.getpid(), sys.argv[1:]]), file=runs)
for line in {lines!r}:
    print(line.format(number=number, target=sys.argv[-1]), file=sys.{stream}, flush=True)
while not {exits}:
    if os.path.exists({more!r}):
        more = open({more!r}).read()
        os.remove({more!r})  # first, since saying it may get this run stopped
        print(more, file=sys.{stream}, flush=True)
    time.sleep(0.02)
"""
CLOUDFLARED_OPENS = (
    "2027-01-01T19:00:00Z INF Terms of Use (https://www.cloudflare.com/website-terms/)",
    "2027-01-01T19:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...",
    "2027-01-01T19:00:02Z INF |  https://stand-in-{number}.trycloudflare.com                |",
    "2027-01-01T19:00:03Z INF Registered tunnel connection connIndex=0 protocol=quic",
)
CLOUDFLARED_IS_OFFLINE = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": <no such host>',
)
TAILSCALE_OPENS = ("Available on the internet:", "", "https://den.stand-in.ts.net/", "|-- proxy {target}")
TAILSCALE_ASKS = (
    "Funnel is not enabled on your tailnet.",
    "To enable, visit:",
    "         https://login.tailscale.com/f/funnel?node=standin",
)


class StandIn:
    def __init__(self, folder, name, lines, exits=False):
        self._runs, self._more = folder / f"{name}.runs", folder / f"{name}.more"
        self._runs.touch()
        stream = "stderr" if name == "cloudflared" else "stdout"
        files = {"runs": str(self._runs), "more": str(self._more)}
        program = folder / name
        program.write_text(
            _SCRIPT.format(python=sys.executable, lines=lines, stream=stream, exits=exits, **files)
        )
        program.chmod(0o755)

    @property
    def runs(self):
        """The process id and the arguments of each."""
        return [json.loads(line) for line in self._runs.read_text().splitlines()]

    @property
    def process_id(self):
        return eventually(lambda: self.runs)[-1][0]

    @property
    def target(self):
        return eventually(lambda: self.runs)[-1][1][-1]

    def says(self, *lines):
        draft = self._more.with_suffix(".draft")
        draft.write_text("\n".join(lines))
        draft.rename(self._more)

    def dies(self):
        os.kill(self.process_id, signal.SIGKILL)

    def client(self, public_url, address="203.0.113.7"):
        """Requests as the tunnel would pass them on."""
        http = client_for(self.target)
        host = public_url.removeprefix("https://")
        http.headers.update({"Host": host, "X-Forwarded-For": address, "X-Forwarded-Proto": "https"})
        return http
