"""Starting each browser from the system's own packages, with no way to any other host."""

import socket
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_chromium, launch, new_page
from tests.other_browsers.firefox import firefox_page
from tests.other_browsers.webkit import webkit_page
from tests.programs import cannot_run


@contextmanager
def _dead_end():
    """A port at which nothing listens, to be the proxy for all but the loopback address."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def webkit(folder):
    with _dead_end() as proxy, webkit_page(folder, proxy) as page:
        yield page


@contextmanager
def firefox(folder):
    with _dead_end() as proxy, firefox_page(folder, proxy) as page:
        yield page


@contextmanager
def chromium_with_scrollbars(_folder):
    if find_chromium() is None:
        cannot_run("Chromium is not on PATH (or named by $CHROMIUM)")
    with sync_playwright() as playwright:
        yield new_page(launch(playwright, ignore_default_args=["--hide-scrollbars"]), "desktop")
