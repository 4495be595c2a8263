"""A standing room, from its founding to its leaderboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.family import press, seed_deals, table_at
from tests.hosting import HostedTable


def introduce(page, name, picture):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("radio", name=picture).check()


@pytest.mark.slow
def test_a_family_plays_as_partners_with_a_handicap_and_again(server, open_page, monkeypatch):
    seed_deals(monkeypatch)
    ann, bo = open_page(), open_page()
    ann.goto(server.url)
    ann.get_by_role("link", name="Start a room").click()
    ann.get_by_label("The room’s name").fill("The <Smiths>")
    introduce(ann, "Ann", "fox")
    press(ann, "Start the room")
    room = ann.get_by_label("The room’s link").input_value()
    bo.goto(room)
    introduce(bo, "Bo", "owl")
    press(bo, "Join")
    expect(bo.get_by_role("heading", level=1)).to_have_text("The <Smiths>")
    expect(bo.get_by_role("list", name="Members").get_by_role("link")).to_have_text(
        ["🦊 Ann, here now", "🦉 Bo, here now"]
    )

    ann.get_by_role("link", name="Set up Canasta").click()
    ann.get_by_role("radio", name="4", exact=True).check()
    for seat, (sitter, score) in enumerate([("Me", 9000), ("A bot", 0), ("Bo", 9000), ("A bot", 0)]):
        ann.locator(f"[name=seat-{seat}]").select_option(label=sitter)
        ann.locator(f"[name=score-{seat}]").fill(str(score))
    press(ann, "Open the table")
    table = table_at(ann, server)
    bo.reload()
    bo.locator(".tables a").click()
    expect(bo.locator("#me .score")).to_have_text("9000")
    expect(bo.locator("[data-seat='0'] .portrait")).to_have_text("🦊")

    assert table.finish().state.game.winners == (0, 2)
    ann.get_by_role("dialog").get_by_role("button", name="Play again").click()
    bo.get_by_role("dialog").get_by_role("button", name="Join the rematch").click()
    for page in (ann, bo):
        page.wait_for_url(HostedTable(server, table.state.rematch_id).url)
        expect(page.locator("#me .score")).to_have_text("9000")

    bo.goto(room)
    expect(bo.locator(".tables a")).to_have_count(1)
    expect(bo.locator("#lately")).to_contain_text("Ann and Bo won")
    bo.get_by_role("link", name="Members").click()
    for member in ("Ann", "Bo"):
        row = bo.locator("#leaderboards").get_by_role("row", name=member)
        expect(row.get_by_role("cell")).to_have_text(["1", "1"])
