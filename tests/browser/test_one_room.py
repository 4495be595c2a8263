"""Several people at one device, and a television that everyone can see."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import TELEVISION
from tests.browser.family import button, expect_prompt, press, seed_deals, table_at
from tests.browser.player import Player
from tests.hosting import BS_DEAL, hand

_SPELLINGS = """async (cards) => {
  const { cardName } = await import("./static/js/pictures.js");
  const suits = { C: "♣", D: "♦", H: "♥", S: "♠" };
  return cards.flatMap((card) => [`"${card}"`, `:${card}`, cardName(card), card[0] + suits[card[1]]]);
}"""


def traces(page, cards):
    """Of these cards, anywhere in the page: drawn, named in an attribute, or left for a screen reader."""
    content = page.evaluate(
        "document.title + ['board', 'air', 'log-sheet'].map((id) => document.getElementById(id).outerHTML)"
    )
    return [trace for trace in page.evaluate(_SPELLINGS, list(cards)) if trace in content]


def test_one_device_is_set_up_and_shows_no_hand_while_it_is_passed(server, open_page, monkeypatch):
    seed_deals(monkeypatch)
    page = open_page(reduced_motion="no-preference")
    page.goto(f"{server.url}/games/crazy-eights")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("radio", name="2", exact=True).check()
    page.locator("#seats summary").click()
    page.locator("[name=seat-1]").select_option(label="Someone at this device")
    page.locator("[name=name-1]").fill("Bo")
    press(page, "Open the table")
    table = table_at(page, server)

    for seat, name in enumerate(["Ann", "Bo"]):
        hands = [hand(table.state, each) for each in (0, 1)]
        expect_prompt(page, f"Pass the device to {name}.")
        assert traces(page, hands[0] | hands[1]) == []
        press(page, f"I am {name}")
        expect_prompt(page, f"{name}, your turn")
        assert traces(page, hands[seat])
        assert traces(page, hands[1 - seat]) == []
        while table.state.game.turn == (seat,):
            table.play(seat, table.state.game.legal_moves(seat)[0].text)
        press(page, f"Hand over to {table.state.names[1 - seat]}")


def test_at_one_device_each_is_asked_about_a_claim(server, page):
    table = server.open("bs", 3, people=3, sharing=2, chance=BS_DEAL).play_all("0: put AS; claim 1")
    Player(page, table).sit()
    press(page, "I am Bo")
    expect_prompt(page, "Bo, call, or let it go?")
    press(page, "Let it go")
    expect_prompt(page, "Waiting for Cy")
    press(page, "More", "Hide my cards")
    expect(button(page, "I am Ann")).to_be_visible()
    assert traces(page, hand(table.state, 1)) == []


@pytest.mark.slow
def test_a_television_shows_no_secret_and_follows_the_rematch(server, open_page):
    table = server.open("crazy-eights", 3, people=3)
    ann, television = Player(open_page(), table).sit(), open_page("desktop", viewport=TELEVISION)
    received = []
    television.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame))
    )
    press(ann.page, "More")
    ann.page.get_by_text("Link for watchers, or a television").click()
    television.goto(ann.page.get_by_label("Link for watchers").input_value())
    ann.page.keyboard.press("Escape")
    expect_prompt(television, "Ann")
    assert traces(television, set().union(*[hand(table.state, seat) for seat in range(3)])) == []
    expect(television.locator("#board button")).to_have_count(0)

    table.finish()
    expect(television.locator("#result-title")).to_contain_text("wins!")
    assert not any(
        secret in json.dumps([received, television.content()]) for secret in (table.id, *table.tokens)
    )
    ann.page.get_by_role("dialog").get_by_role("button", name="Play again").click()
    ann.page.wait_for_url(lambda url: table.id not in url)
    television.wait_for_url(table_at(ann.page, server).watch_url)
    expect_prompt(television, "Bo")
