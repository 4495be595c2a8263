"""A short game and every table's layout, in WebKit, in Firefox, and in Chromium with real scrollbars."""

import pytest

from tests.browser.caching import caching_server
from tests.browser.chromium import SCREENS, resize
from tests.browser.player import Player, play_to_the_end
from tests.browser.situations import SITUATIONS
from tests.browser.test_layout import FLAWS
from tests.hosting import BRISK_EIGHTS, FROZEN
from tests.other_browsers import launching

#: What Safari leaves of an iPhone's screen.
IPHONE = {"width": 390, "height": 664}
SIZES = {
    launching.webkit: [IPHONE, SCREENS["sideways"]["viewport"]],
    launching.firefox: [IPHONE, SCREENS["desktop"]["viewport"]],
    launching.chromium_with_scrollbars: [IPHONE],
}

_SIDEWAYS_SCROLL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"

# Selenium gives this warning about its own code.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(scope="module")
def frozen_server(tmp_path_factory):
    with caching_server(tmp_path_factory.mktemp("data"), FROZEN) as running:
        yield running


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(each, id=each.__name__, marks=pytest.mark.xdist_group(each.__name__)) for each in SIZES
    ],
)
def browser(request):
    return request.param


@pytest.fixture(scope="module")
def window(browser, tmp_path_factory):
    with browser(tmp_path_factory.mktemp("browser")) as opened:
        yield opened


@pytest.fixture
def page(window):
    resize(window, IPHONE)
    yield window
    window.scripts.close()
    errors = window.errors.copy()
    window.errors.clear()
    assert not errors


def test_a_short_game(server, page):
    table = server.open("crazy-eights", options=BRISK_EIGHTS)
    player = Player(page, table).sit()
    assert page.evaluate("matchMedia('(prefers-reduced-motion: reduce)').matches")
    state = play_to_the_end(table, [player])
    page.wait_for_selector("#result-sheet")
    assert player.moves_made > 2
    winner = page.evaluate("document.querySelector('.ranking li').textContent")
    assert state.names[state.winners[0]] in winner


@pytest.mark.parametrize("situation", SITUATIONS)
def test_the_table_fits(frozen_server, browser, page, situation):
    Player(page, SITUATIONS[situation](frozen_server), hurried=False).sit()
    found = {}
    for size in SIZES[browser]:
        resize(page, size)
        if flaws := page.evaluate(FLAWS):
            found["{width} by {height}".format(**size)] = flaws
    assert found == {}


@pytest.mark.parametrize("path", ["/", "/games/canasta", "/daily"])
def test_a_page_fits_a_phone(frozen_server, page, path):
    page.goto(frozen_server.url + path)
    page.wait_for_selector(".pictures .picture")
    assert page.evaluate(_SIDEWAYS_SCROLL) == 0
