"""Firefox, driven by Selenium's client for WebDriver BiDi. That needs no geckodriver, which Debian lacks."""

import json
import os
import subprocess
from contextlib import closing, contextmanager, suppress

from selenium.webdriver.common.bidi.browsing_context import BrowsingContext
from selenium.webdriver.common.bidi.input import Input
from selenium.webdriver.common.bidi.script import Script
from selenium.webdriver.common.bidi.session import Session
from selenium.webdriver.remote.websocket_connection import WebSocketConnection

from tests.hosting import eventually
from tests.other_browsers.pages import DrivenPage
from tests.programs import program


class FirefoxPage(DrivenPage):
    def __init__(self, connection):
        super().__init__()
        Session(connection).new({})
        self._tabs, self._script, self._input = (
            BrowsingContext(connection),
            Script(connection),
            Input(connection),
        )
        self._tab = self._tabs.create(type="tab")

    def navigate(self, url):
        self._tabs.navigate(self._tab, url, wait="complete")

    def run(self, expression):
        reply = self._script.evaluate(expression, {"context": self._tab}, await_promise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return reply["result"]["value"]

    def click_at(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._input.perform_actions(self._tab, [{"type": "pointer", "id": "mouse", "actions": steps}])

    def set_viewport_size(self, wanted):
        """Its window cannot be made as narrow as a phone, but its viewport can."""
        self._tabs.set_viewport(self._tab, wanted)


def _preferences(proxy_port):
    return {
        "ui.prefersReducedMotion": 1,
        "network.dns.disabled": True,
        "network.proxy.type": 1,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
        **{f"network.proxy.{scheme}_port": proxy_port for scheme in ("http", "ssl")},
    }


def _address(profile):
    """None until Firefox has written it down."""
    with suppress(FileNotFoundError, json.JSONDecodeError):
        listening = json.loads((profile / "WebDriverBiDiServer.json").read_text())
        return "ws://{ws_host}:{ws_port}/session".format(**listening)
    return None


@contextmanager
def firefox_page(folder, proxy_port):
    lines = [
        f'user_pref("{name}", {json.dumps(value)});\n' for name, value in _preferences(proxy_port).items()
    ]
    (folder / "user.js").write_text("".join(lines))
    command = [program("firefox-esr"), "--headless", "--remote-debugging-port", "0", "--profile", folder]
    environment = os.environ | {"HOME": str(folder), "MOZ_CRASHREPORTER_DISABLE": "1"}
    with subprocess.Popen(command, env=environment) as firefox:
        try:
            address = eventually(lambda: _address(folder), "Firefox to start", 60)
            with closing(WebSocketConnection(address, timeout=60, interval=0.002)) as connection:
                yield FirefoxPage(connection)
        finally:
            firefox.terminate()
