"""Finding and starting Chromium, and opening pages that note their own errors."""

import json
import os
import shutil
from contextlib import ExitStack

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 640, "height": 360}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}
TELEVISION = {"width": 1920, "height": 1080}

#: The headless shell comes first because it opens a page in far less time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_OFFLINE = (
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
_FRAME_AT_WIDTH = """async (width) => {
  do await new Promise(requestAnimationFrame);
  while (innerWidth !== width);
}"""


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright, **options):
    return playwright.chromium.launch(executable_path=find_chromium(), args=list(_OFFLINE), **options)


def new_page(browser, screen="phone", **options):
    """A page in a browser of its own. Its `errors` collects whatever the console complains of."""
    page = browser.new_context(**{"reduced_motion": "reduce", **SCREENS[screen], **options}).new_page()
    page.set_default_timeout(20_000)
    page.errors = []
    page.scripts = ExitStack()
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
    return page


def on_each_load(page, script):
    """Run this before the page's own scripts, until `page.scripts` is closed."""
    page.scripts.enter_context(page.add_init_script(script))


def prefer(page, **preferences):
    """Have these settings from the next page on."""
    on_each_load(page, f"localStorage.setItem('cardnight:preferences', '{json.dumps(preferences)}')")


def resize(page, viewport):
    """Resize events are sent before a frame's callbacks, so by then the table has been fitted."""
    if viewport != page.viewport_size:
        page.set_viewport_size(viewport)
        page.evaluate(_FRAME_AT_WIDTH, viewport["width"])
