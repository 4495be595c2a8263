"""Photograph the tables in mid-play: `python -m scripts.screenshots [--screen phone] [SITUATION ...]`."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import SCREENS, launch, new_page
from tests.browser.player import Player
from tests.browser.situations import SITUATIONS
from tests.hosting import FROZEN, Server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("situations", nargs="*", metavar="SITUATION", help=f"home, {', '.join(SITUATIONS)}")
    parser.add_argument("--screen", action="append", choices=list(SCREENS))
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--scale", type=float, default=1, help="device pixels to each CSS pixel")
    parser.add_argument("--out", type=Path, default=Path("screenshots"))
    arguments = parser.parse_args()
    look = {"color_scheme": "dark" if arguments.dark else "light", "device_scale_factor": arguments.scale}
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), FROZEN) as server,
        sync_playwright() as driver,
    ):
        browser = launch(driver)
        pages = {
            screen: new_page(browser, screen, **look) for screen in arguments.screen or ["phone", "desktop"]
        }
        for name in arguments.situations or ["home", *SITUATIONS]:
            table = None if name == "home" else SITUATIONS[name](server)
            for screen, page in pages.items():
                if table is None:
                    page.goto(server.url)
                else:
                    Player(page, table, hurried=False).sit()
                page.screenshot(path=arguments.out / f"{name}-{screen}.png")
                for error in page.errors:
                    print(f"{name}: {error}")
                page.errors.clear()


if __name__ == "__main__":
    main()
