"""Nothing of one person's stays within reach of the next, when a browser is lent and handed back."""

import pytest
from playwright.sync_api import expect

from tests.browser.family import cards_on, press
from tests.hosting import EIGHTS_DEAL, hand


def open_seat(page, table, seat):
    page.goto(f"{table.url}#{table.tokens[seat]}")
    expect(page.locator("#mine .card").first).to_be_visible()


def expect_no_cards(page):
    expect(page.locator("#board.watching")).to_be_visible()
    expect(page.locator("#mine .card")).to_have_count(0)


def borrow(page, link):
    page.goto(link)
    press(page, "I am only borrowing it")
    expect(page.get_by_text("is borrowing this browser")).to_be_visible()


def hand_back(page, server):
    page.goto(f"{server.url}/me/hand-back")
    with page.expect_navigation():
        press(page, "Hand it back")


@pytest.fixture
def table(server):
    return server.open("crazy-eights", 2, people=2, chance=EIGHTS_DEAL)


@pytest.fixture
def anns_link(server, open_page, table):
    phone = open_page()
    open_seat(phone, table, 0)
    phone.goto(f"{server.url}/me")
    return phone.get_by_label("Your personal link").input_value()


@pytest.fixture
def tablet(server, open_page):
    page = open_page(new=True)
    page.goto(f"{server.url}/me")
    page.get_by_label("Your name").fill("Cy")
    with page.expect_navigation():
        press(page, "Save")
    return page


def test_a_borrowers_seat_goes_with_them_even_from_a_tab_left_open(server, table, anns_link, tablet):
    borrow(tablet, anns_link)
    tab = tablet.context.new_page()
    open_seat(tab, table, 0)
    hand_back(tablet, server)
    expect_no_cards(tab)
    tablet.goto(table.url)
    expect_no_cards(tablet)


def test_a_borrower_gets_none_of_the_lenders_seats(server, table, anns_link, tablet):
    other = server.open("crazy-eights", 2, people=2, chance=EIGHTS_DEAL)
    tab = tablet.context.new_page()
    open_seat(tab, other, 1)
    borrow(tablet, anns_link)
    expect_no_cards(tab)
    hand_back(tablet, server)
    expect(tab.locator("#mine .card").first).to_be_visible()
    assert cards_on(tab) >= hand(other.state, 1)


def test_going_back_does_not_bring_a_personal_link_back(server, anns_link, tablet):
    borrow(tablet, anns_link)
    with tablet.expect_navigation(url=f"{server.url}/", wait_until="load"):
        tablet.go_back(wait_until="commit")
    expect(tablet.get_by_role("heading", name="What shall we play?")).to_be_visible()
