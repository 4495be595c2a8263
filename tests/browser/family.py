"""What people do around a table, beside playing."""

from playwright.sync_api import expect

from cardnight.engine.cards.randomness import stream
from cardnight.tables.play import seating
from tests.browser.player import Player
from tests.hosting import HostedTable

expect.set_options(timeout=20_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).click()


def seated(open_page, table, *seats):
    return [Player(open_page(), table, seat).sit().page for seat in seats]


def seed_deals(monkeypatch):
    """For tables that are set up through the pages, which take no seed."""
    monkeypatch.setattr(seating, "SecureRandom", lambda: stream("deal", 1))


def table_at(page, server):
    page.wait_for_url("**/t/*")
    return HostedTable(server, page.url.rpartition("/")[2])


def join(page, invitation, name):
    page.goto(invitation)
    page.get_by_label("Your name").fill(name)
    with page.expect_navigation():
        press(page, "Take a seat")
    return page


def move_over(old, new):
    """By the personal link."""
    press(old, "More")
    old.get_by_role("link", name="Move to another device").click()
    new.goto(old.get_by_label("Your personal link").input_value())
    press(new, "Yes, that is me")
    new.get_by_role("heading", name="Your tables", exact=True).wait_for()


def expect_prompt(page, text):
    expect(page.locator("#prompt")).to_contain_text(text)


def expect_remark(page, text):
    expect(page.locator("#remarks")).to_contain_text(text)


def cards_on(page):
    return set(page.eval_on_selector_all("[data-card]", "cards => cards.map((card) => card.dataset.card)"))


def set_hidden(page, is_hidden):
    """As when the phone is locked. A headless page is otherwise always in sight."""
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def forgive(page, complaint):
    """The console complains of each failed request, however well the page then copes."""
    page.errors[:] = [error for error in page.errors if complaint not in error]
