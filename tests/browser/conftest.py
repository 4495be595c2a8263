import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import SCREENS, find_chromium, launch, new_page


@pytest.fixture(scope="package")
def browser():
    if find_chromium() is None:
        message = "Chromium is not on PATH (or named by $CHROMIUM)"
        if os.environ.get("CI"):
            pytest.fail(message)
        pytest.skip(f"the browser tests were skipped: {message}")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_page(browser):
    """Opens pages, each in a browser of its own. Any error on a console fails the test."""
    pages = []

    def open_one(screen="phone", **options):
        pages.append(new_page(browser, screen, **options))
        return pages[-1]

    yield open_one
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert not errors


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture(scope="module")
def module_page(browser):
    page = new_page(browser)
    yield page
    page.context.close()


@pytest.fixture
def shared_page(module_page):
    """Quicker than `page`, for a test that changes nothing in it but its size and storage."""
    page = module_page
    page.set_viewport_size(SCREENS["phone"]["viewport"])
    page.errors.clear()
    yield page
    if page.url != "about:blank":
        page.evaluate("localStorage.clear()")
    assert not page.errors
