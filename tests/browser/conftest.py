import pytest
from playwright.sync_api import sync_playwright

from tests.browser.caching import caching_server
from tests.browser.chromium import find_chromium, launch, new_page
from tests.browser.phones import Phones
from tests.hosting import FROZEN
from tests.programs import cannot_run


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with caching_server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="package")
def frozen_server(tmp_path_factory):
    with caching_server(tmp_path_factory.mktemp("data"), FROZEN) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    if find_chromium() is None:
        cannot_run("Chromium is not on PATH (or named by $CHROMIUM)")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def phones(browser):
    return Phones(browser)


@pytest.fixture
def open_page(browser, phones):
    """Opens pages, each in a browser of its own. Any error on a console fails the test.

    A plain phone has served other tests and will again. Ask for a `new` one to change its clock,
    its network or its permissions, or to listen to its events.
    """
    lent, own = [], []

    def open_one(screen="phone", new=False, **options):
        if new or options or screen != "phone":
            own.append(new_page(browser, screen, **options))
            return own[-1]
        lent.append(phones.lend())
        return lent[-1]

    yield open_one
    errors = [error for page in lent + own for error in page.errors]
    for page in own:
        page.context.close()
    for page in lent:
        phones.take_back(page)
    assert not errors


@pytest.fixture
def page(open_page):
    return open_page()
