"""The last spoon goes to whoever was quickest, not to whoever is best connected.

The server's holds are stretched here, so that no slowness of this machine can outlast one. Their true
lengths are tested in tables/test_races.py.
"""

import asyncio
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cardnight.tables.runtime.fair_races import LONGEST_DELAY_FORGIVEN
from tests.browser.family import expect_remark, press
from tests.browser.player import Player
from tests.browser.relay import Relay
from tests.hosting import FROZEN, SPOONS_DEAL, eventually


@pytest.fixture
def table(own_server):
    """Bo has a spoon, and Ann and Cy are to race for the other."""
    own_server.service.timing = replace(FROZEN, holds=10_000)
    return own_server.open("spoons", 3, people=3, chance=SPOONS_DEAL).play_all("1: grab")


@pytest.mark.slow
def test_300_ms_of_delay_is_measured_and_forgiven(own_server, table, page):
    """Ann plays from inside the server, since on a busy machine any browser could be as slow as Cy's."""
    live = table.table
    with Relay(own_server, round_trip=0.3) as relay:
        cy = Player(page, relay.to(table), 2).sit()
        eventually(lambda: own_server.run(live.handicaps.delay, 2) == LONGEST_DELAY_FORGIVEN, "an echo")
        (anns_grab,) = own_server.run(lambda: [asyncio.create_task(live.play(0, "grab", "first"))])
        cy.click("target", "spoons")
        expect(page.locator("#result-title")).to_have_text("You and Bo win!")
        page.close()
    eventually(anns_grab.done, "Ann to be answered")
    assert str(anns_grab.exception()) == "The game is over."


def test_a_head_start_beats_an_earlier_grab(table, open_page):
    ann, cy = (Player(open_page(), table, seat).sit() for seat in (0, 2))
    press(ann.page, "More", "Who is here")
    ann.page.get_by_role("button", name="Head start").last.click()
    ann.page.keyboard.press("Escape")
    expect_remark(cy.page, "Cy has a head start of 0.5 s.")
    ann.click("target", "spoons")
    expect(ann.page.locator("#board")).to_have_attribute("data-busy", "true")
    cy.click("target", "spoons")
    expect(ann.page.locator("#result-title")).to_have_text("Bo and Cy win!")
    for player in (ann, cy):
        player.page.close()
