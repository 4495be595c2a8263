"""A whole card night on four phones and a television, with a late arrival, a changed phone and a restart."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import TELEVISION
from tests.browser.family import button, forgive, join, press, seated, table_at
from tests.hosting import HostedTable
from tests.rooms.family import Relative


def photograph(name, *pages):
    """With SCREENSHOTS naming a folder, each screen of the night is kept there to be looked at."""
    for number, page in enumerate(pages if "SCREENSHOTS" in os.environ else ()):
        page.screenshot(path=Path(os.environ["SCREENSHOTS"]) / f"{name}-{number}.png", full_page=True)
    for page in pages:
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} is too wide"


def introduce(page, name, picture, action):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("radio", name=picture).check()
    press(page, action)


def gathered(server, *pages):
    """The one table at which they all end up."""
    for page in pages:
        page.wait_for_url("**/t/*")
        expect(page.locator("#board")).to_be_visible()
    assert len({page.url for page in pages}) == 1
    return table_at(pages[0], server)


def finish_and_go_on(table, first, *others):
    table.finish()
    first.get_by_role("dialog").get_by_role("button", name="Next game").click()
    for page in (first, *others):
        expect(page.get_by_role("heading", name="Next game")).to_be_visible()


@pytest.mark.slow
def test_a_whole_card_night(own_server, open_page):
    server = own_server
    ann, bo, cy, new_phone = phones = [open_page(new=True) for _ in range(4)]
    television = open_page("desktop", viewport=TELEVISION)
    for page in phones:
        page.on("dialog", lambda question: question.accept())
    ann.goto(f"{server.url}/rooms")
    ann.get_by_label("The room’s name").fill("The Smiths")
    introduce(ann, "Ann", "fox", "Start the room")
    room = ann.get_by_label("The room’s link").input_value()
    bo.goto(room)
    photograph("join-room", bo)
    introduce(bo, "Bo", "owl", "Join")
    expect(ann.locator("#now")).to_contain_text("Here now: Ann and Bo.")
    photograph("room", ann)

    press(ann, "Start a card night")
    expect(bo.get_by_role("heading", name="First game")).to_be_visible()
    ann.get_by_text("Link for watchers, or a television").click()
    television.goto(ann.get_by_label("Link for watchers", exact=True).input_value())
    press(bo, "Vote for Go Fish")
    for page in (ann, television):
        expect(page.locator("main")).to_contain_text("Still to vote: Ann.")
    photograph("vote", ann, bo, television)
    press(ann, "Vote for Go Fish")
    first = gathered(server, ann, bo)
    television.wait_for_url(first.watch_url)

    cy.goto(room)
    introduce(cy, "Cy", "frog", "Join")
    press(cy, "Join in")
    expect(cy.get_by_role("heading", name="Go Fish is being played")).to_be_visible()
    photograph("late", cy)
    finish_and_go_on(first, bo, ann, cy, television)
    photograph("between", ann, cy, television)
    press(ann, "Play 500 Dice")
    second = gathered(server, ann, bo, cy)

    new_phone.goto(room)
    press(new_phone, "That’s me: Bo")
    expect(new_phone.get_by_role("heading", name="Welcome back, Bo")).to_be_visible()
    expect(ann.locator("#notices")).to_contain_text("says that they are Bo")
    ann.get_by_role("link", name="Back to the card night").click()
    expect(button(ann, "Yes, it is them")).to_be_visible()
    photograph("thats-me", new_phone, ann)
    press(ann, "Yes, it is them")
    ann.get_by_role("link", name="Go to your table").click()
    assert gathered(server, ann, new_phone, cy).id == second.id
    expect(new_phone.locator("#me")).to_contain_text("Bo")
    expect(bo.locator("#me")).to_be_empty()
    bo.goto("about:blank")

    server.restart()
    finish_and_go_on(HostedTable(server, second.id), cy, ann, new_phone, television)
    cy.get_by_role("link", name="Play with real cards").click()
    cy.get_by_role("link", name="Any other game").click()
    cy.get_by_label("The game").fill("Hearts")
    cy.get_by_role("radio", name="Lowest total").check()
    photograph("new-pad", cy)
    press(cy, "Start the pad", "Add a round")
    for name, score in {"Ann": "13", "Bo": "9", "Cy": "4"}.items():
        cy.get_by_label(f"Score for {name}").fill(score)
    press(cy, "Save", "End the game")
    expect(cy.locator("#status")).to_have_text("Cy wins!")
    photograph("pad", cy)
    cy.get_by_role("link", name="Back to the card night").click()

    expect(ann.locator("#progress")).to_have_text("3 games played")
    press(ann, "Crown the champion")
    for page in (ann, new_phone, cy, television):
        expect(page.get_by_role("heading", level=1)).to_contain_text("the champion")
        assert sum(map(float, page.locator(".standings td b").all_inner_texts())) == 5 * (2 + 3 + 3)
        expect(page.locator("#who-won-what li")).to_have_count(3)
    photograph("champion", ann, television)

    ann.get_by_role("link", name="Back to the room").click()
    expect(ann.locator("#lately li b")).to_have_text(["Card night", "Hearts", "500 Dice", "Go Fish"])
    photograph("room-after", ann)
    for tab in ("History", "Members", "🦉 Bo"):
        ann.locator("nav.tabs, #ratings").get_by_role("link", name=tab.split()[-1]).click()
        ann.wait_for_load_state()
        photograph(tab.split()[-1].lower(), ann)
    expect(ann.locator("#head-to-head tbody tr")).to_have_count(2)
    for page in (*phones, television):
        forgive(page, "ERR_CONNECTION")


def test_next_game_after_any_table_brings_the_other_phone(server, open_page):
    ann, bo = open_page(), open_page()
    ann.goto(f"{server.url}/games/go-fish")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_role("radio", name="2", exact=True).check()
    press(ann, "Open the table")
    table = table_at(ann, server)
    join(bo, table.url, "Bo")
    table.finish()
    expect(ann.get_by_role("dialog").get_by_role("button", name="Play again")).to_be_visible()
    photograph("result", ann)
    ann.get_by_role("dialog").get_by_role("button", name="Next game").click()
    press(ann, "Play War")
    expect(bo.locator("body")).to_have_attribute("data-game", "war")
    assert gathered(server, ann, bo).state.info.id == "war"


def test_a_phone_that_slept_on_the_result_catches_up_and_a_tap_with_no_server_is_not_fatal(server, open_page):
    page = open_page(new=True)
    with Relative(server, "Ann") as ann, Relative(server, "Bo") as bo:
        bo.join_room(ann.found_room())
        table = ann.play_with(bo).finish()
        night = ann.next_game(table)
        page.context.add_cookies(
            [{"name": "cardnight", "value": bo.http.cookies["cardnight"], "url": server.url}]
        )
    page.goto(table.url)
    page.wait_for_url(server.url + night)
    page.route("**/vote", lambda route: route.abort(), times=1)
    press(page, "Vote for War")
    expect(page.get_by_role("alert")).to_contain_text("It is safe to try again")
    press(page, "Vote for War")
    expect(page.locator("#choosing")).to_contain_text("In the lead: War.")
    forgive(page, "ERR_FAILED")


def test_a_quick_phrase_is_sent_from_ones_own_seat_and_shows_at_it(frozen_server, open_page):
    ann, bo = seated(open_page, frozen_server.open("crazy-eights", 3, people=2), 0, 1)
    press(bo, "Say something")
    photograph("quick", bo)
    press(bo, "👏")
    expect(ann.locator("[data-seat='1'] .says")).to_have_text("👏")
    expect(bo.locator("#quick")).to_be_hidden()
    photograph("said", ann)
    press(bo, "Say something", "Well played!")
    expect(ann.locator("[data-seat='1'] .says")).to_have_text("Well played!")
    assert not ann.locator("dialog[open], .notice").count()
