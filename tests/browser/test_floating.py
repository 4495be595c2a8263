"""What floats over the table or is printed on its cloth keeps clear of the cards and the people."""

import pytest
from playwright.sync_api import expect

from tests.browser.family import press, seated
from tests.browser.player import Player
from tests.browser.situations import SITUATIONS
from tests.helpers import slow_but_for

_HIDDEN = """(floater, selector) => {
  const a = floater.getBoundingClientRect();
  return [...document.querySelectorAll(selector)].filter((thing) => {
    const b = thing.getBoundingClientRect();
    const [x, y] = [b.x + b.width * 0.15, b.y + Math.min(b.width * 0.3, b.height / 2)];
    return x > a.left && x < a.right && y > a.top && y < a.bottom;
  }).length;
}"""


@pytest.mark.parametrize(
    "situation", slow_but_for({"face-cards"}, ["face-cards", "go-fish", "golf-six-cards", "rummy-500"])
)
def test_a_tip_hides_the_rank_of_no_card(frozen_server, page, situation):
    Player(page, SITUATIONS[situation](frozen_server)).sit()
    assert page.locator("#note.tip").evaluate(_HIDDEN, "#felt [data-card] > .picture") == 0


def test_a_line_of_chat_hides_nobody(frozen_server, open_page):
    ann, bo = seated(open_page, frozen_server.open("crazy-eights", 2, people=2), 0, 1)
    press(bo, "Chat", "Back in a minute")
    assert ann.locator(".says").evaluate(_HIDDEN, "#board :is(.head, .who, .card > .picture)") == 0
    press(bo, "Chat")
    bo.get_by_label("Message").fill("I am just going to put the kettle on")
    press(bo, "Send")
    assert ann.locator(".notice").evaluate(_HIDDEN, "#board :is(.head, .who, .card > .picture)") == 0


def test_the_way_of_play_moves_to_the_plate_when_the_cloth_is_full(frozen_server, page):
    mark = "(head) => getComputedStyle(head, '::after').content"
    Player(page, frozen_server.open("crazy-eights", 4)).sit()
    expect(page.locator("#way i:not(.covered)")).to_have_count(4)
    assert page.locator(".on-turn .head").evaluate(mark) == "none"
    Player(page, SITUATIONS["canasta-4"](frozen_server)).sit()
    expect(page.locator("#way i:not(.covered)")).to_have_count(0)
    assert page.locator(".on-turn .head").evaluate(mark) != "none"
