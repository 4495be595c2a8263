"""Hints and the bots' levels, as they are seen and tapped."""

from playwright.sync_api import expect

from tests.browser.family import button, press
from tests.browser.player import Player
from tests.browser.test_layout import FLAWS
from tests.hosting import EIGHTS_DEAL


def test_a_hint_is_shown_announced_and_played(server, page):
    table = server.open("crazy-eights", 2, people=2, chance=EIGHTS_DEAL)
    Player(page, table).sit()
    press(page, "Hint")
    card = page.locator("#mine .hinted").get_attribute("data-card")
    expect(page.locator("#note b")).to_contain_text("Play")
    expect(page.locator("#announcements")).to_contain_text("Hint: Play")
    expect(page.locator("[data-id=discards] .hinted")).to_be_visible()
    assert page.evaluate(FLAWS) == []
    page.keyboard.press("Enter")
    table.wait_until(lambda state: state.game.position.discards.top.text == card)
    expect(page.locator(".hinted")).to_have_count(0)


def test_hints_lead_through_a_canasta_opening(server, page):
    table = server.open("canasta", 2, people=2)
    hand = ["KS", "KH", "KD", "QS", "QH", "QD", "JS", "JH", "JD", "4C", "6D"]
    Player(page, table.rearranged({"hand0": hand}, has_drawn=True)).sit()
    for card in ("KS", "KH", "KD"):
        Player(page, table).click("pick", f"hand0/{card}/0")
    press(page, "Meld kings", "Hint")
    expect(page.locator("#mine .hinted")).to_have_count(3)
    page.locator("#actions .primary").click()
    table.wait_until(lambda state: len(state.history.last.moves) == 2)


def test_the_host_changes_a_bots_level_and_switches_hints_off(frozen_server, page):
    table = frozen_server.open("crazy-eights", 2)
    Player(page, table).sit()
    press(page, "More", "Bots’ levels")
    page.get_by_label("Acorn’s level").select_option("strong")
    table.wait_until(lambda state: state.seats[1].bot == "strong")
    page.keyboard.press("Escape")
    expect(button(page, "Hint")).to_be_visible()
    press(page, "More")
    page.get_by_label("Allow hints at this table").click()
    expect(page.locator("#dock")).not_to_contain_text("Hint")
