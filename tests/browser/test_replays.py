"""Stepping through a finished game, from its table or from a file."""

from functools import partial

import pytest
from playwright.sync_api import Route, expect

from tests.browser.family import cards_on, expect_prompt, forgive, press
from tests.browser.player import Player
from tests.hosting import hand


@pytest.mark.parametrize("fail", [Route.abort, partial(Route.fulfill, status=502, body="<h1>Away</h1>")])
def test_a_record_that_cannot_be_fetched(server, page, fail):
    page.route("**/record", lambda route: fail(route))
    page.goto(f"{server.url}/replay#gone")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/record")
    forgive(page, "Failed to load resource")


def test_a_game_is_withheld_then_stepped_through_saved_and_opened(server, page, tmp_path):
    table = server.open("crazy-eights", people=2)
    dealt = hand(table.state, 0) | hand(table.state, 1)
    page.goto(f"{server.url}/replay#{table.id}")
    expect(page.get_by_role("alert")).to_contain_text("kept back until the game is over")
    forgive(page, "409")

    Player(page, table.finish()).sit()
    page.get_by_role("link", name="Review").click()
    page.get_by_role("link", name="Replay").click()
    expect_prompt(page, "The deal")
    assert cards_on(page) >= dealt
    press(page, "Next", "Next", "Back")
    expect_prompt(page, "Move 1 of")
    page.get_by_role("slider").press("End")
    expect_prompt(page, "wins!")
    with page.expect_download() as download:
        page.get_by_role("link", name="Record").click()
    saved, damaged = tmp_path / download.value.suggested_filename, tmp_path / "damaged.json"
    download.value.save_as(saved)
    damaged.write_bytes(saved.read_bytes()[:200])

    page.goto(server.url)
    page.get_by_role("link", name="Open a game’s record").click()
    page.get_by_label("Record file").wait_for()
    page.get_by_label("Record file").set_input_files(damaged)
    expect(page.get_by_role("alert")).to_contain_text("This file is damaged")
    page.get_by_label("Record file").set_input_files(saved)
    expect(page.locator(".rival .name")).to_have_text(["Ann", "Bo"])
    assert cards_on(page) >= dealt
