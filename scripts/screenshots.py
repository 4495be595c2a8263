"""Photograph the tables in mid-play: `python -m scripts.screenshots [--screen phone] [SITUATION ...]`."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import SCREENS, TELEVISION, launch, new_page, prefer
from tests.browser.family import button, press
from tests.browser.player import Player, watch
from tests.browser.situations import SITUATIONS
from tests.hosting import FROZEN, Server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("situations", nargs="*", metavar="SITUATION", help=f"home, {', '.join(SITUATIONS)}")
    parser.add_argument("--screen", action="append", choices=[*SCREENS, "tv"], help="a tv shows a spectator")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--large-cards", action="store_true")
    parser.add_argument("--hint", action="store_true", help="ask for a hint, where there is one to be had")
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
            screen: new_page(browser, "desktop", viewport=TELEVISION, **look)
            if screen == "tv"
            else new_page(browser, screen, **look)
            for screen in arguments.screen or ["phone", "desktop"]
        }
        for page in pages.values():
            prefer(page, largeCards=arguments.large_cards)
        for name in arguments.situations or ["home", *SITUATIONS]:
            table = None if name == "home" else SITUATIONS[name](server)
            for screen, page in pages.items():
                if table is None:
                    page.goto(server.url)
                elif screen == "tv":
                    watch(page, table)
                else:
                    Player(page, table, hurried=False).sit()
                if arguments.hint and button(page, "Hint").count():
                    press(page, "Hint")
                    page.wait_for_selector("#note.advice")
                page.screenshot(path=arguments.out / f"{name}-{screen}.png")
                for error in page.errors:
                    print(f"{name}: {error}")
                page.errors.clear()


if __name__ == "__main__":
    main()
