"""A solitaire on a phone, from the deal to the next."""

import pytest
from playwright.sync_api import expect

from cardnight.engine.rules.solitaire import PLAYER
from tests.browser.family import button, press, table_at
from tests.browser.player import Player
from tests.browser.test_layout import FLAWS
from tests.web.test_solitaires import lose, numbers, win


@pytest.mark.slow
def test_a_shared_deal_is_lost_shown_and_followed_by_another(server, open_page):
    page = open_page(new=True)
    page.clock.install(time=0)
    number = numbers("winnable")[0]
    page.goto(f"{server.url}/games/four-aces?deal={number}&move=any")
    press(page, "Deal")
    table = lose(table_at(page, server))
    expect(page.locator("#wins-in-brief")).to_contain_text("0 of 1")

    press(page, "Could I have won?")
    expect(page.locator("#note")).to_contain_text("Yes. Someone who knew the hidden cards")
    assert page.evaluate(FLAWS) == []
    page.clock.pause_at(3600)
    press(page, "Show me")
    table.wait_until(lambda state: not state.is_over)
    for _ in range(3):
        state = table.state
        page.wait_for_selector(f"#board[data-version='{state.version(PLAYER)}']")
        page.clock.run_for(900)
        table.wait_until(lambda now, before=state: now.game is not before.game)
    press(page, "Stop")
    page.clock.resume()
    win(table)
    expect(page.locator("#wins-in-brief")).to_contain_text("This win came after an undo and a peek")

    with page.expect_navigation():
        page.locator("#result-buttons .primary").click()
    assert table_at(page, server).state.deal.number != number
    press(page, "Game")
    expect(page.get_by_label("Link to this deal")).to_be_visible()
    expect(button(page, "Can I still win?")).to_be_visible()


def test_advice_is_not_hidden_by_an_earlier_refusal(server, page):
    table = server.open("face-cards", 1).play_all("0: place 6")
    Player(page, table).sit().click("target", "cell6")
    expect(page.locator("#note.complaint")).to_be_visible()
    press(page, "Game", "Can I still win?")
    expect(page.locator("#note.advice")).to_be_visible()
