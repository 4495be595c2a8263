"""Tapping, dragging, the tray, and the help that each seat can have."""

import re

import pytest
from playwright.sync_api import expect

from cardnight.testing.staging import stacked
from tests.browser.chromium import on_each_load, prefer
from tests.browser.player import Player, watch
from tests.helpers import cards

HAND = ["2S", "5H", "7C", "9C", "JD", "KH"]

#: Notes every animation that scripts start, and makes each last for an hour.
SLOW_MOTION = """
window.animated = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (keyframes) {
  animated.push({ art: this.dataset.art, className: this.className, keyframes });
  return animate.call(this, keyframes, 3_600_000);
};
"""
#: Notes all that is spoken, and counts the notes that are played.
LISTEN = """
window.heard = [];
speechSynthesis.speak = ({ text }) => text && heard.push(text);
OscillatorNode.prototype.start = () => heard.push("a note");
OscillatorNode.prototype.stop = () => {};
"""


@pytest.fixture
def eights(frozen_server):
    """Ann is to play on the five of spades."""
    table = frozen_server.open("crazy-eights", 2, people=2)
    return table.rearranged({"hand0": HAND, "hand1": ["3S", "3H", "4D"], "discards": ["5S"]}, suit=3, seat=0)


def hand_shown(page):
    return page.locator("#mine .hand .card").evaluate_all("(all) => all.map((card) => card.dataset.card)")


def top_discard(page):
    return page.locator("[data-id=discards] .card").last


def test_a_card_is_dragged_to_its_target(eights, page):
    Player(page, eights, hurried=False).sit().drag("hand0/5H/0", "target", "discards")
    expect(top_discard(page)).to_have_attribute("data-card", "5H")
    assert cards(eights.state.game.position.discards) == ["5S", "5H"]


def test_a_refused_drop_slides_back_with_its_reason(eights, open_page):
    page = open_page(reduced_motion="no-preference")
    on_each_load(page, SLOW_MOTION)
    Player(page, eights).sit().drag("hand0/9C/0", "target", "discards")
    offers = eights.state.game.view(0).scene().offers
    (reason,) = [offer.refusal for offer in offers if offer.picks == ["hand0/9C/0"]]
    expect(page.locator("#note.complaint")).to_have_text(reason)
    slides = [each["keyframes"] for each in page.evaluate("animated") if each["art"] == "9C"]
    assert slides[-1]["translate"][-1] == "0 0"
    assert hand_shown(page) == HAND
    expect(page.locator("#air .carried")).to_have_count(0)


def test_a_hand_is_sorted_or_dragged_into_an_order_that_lasts(eights, page):
    player = Player(page, eights, hurried=False).sit()
    page.get_by_role("button", name="Sort by suit").click()
    assert hand_shown(page) == ["7C", "9C", "JD", "2S", "5H", "KH"]
    player.drag("hand0/KH/0", "pick", "hand0/7C/0")
    expect(page.locator("#mine .card").first).to_have_attribute("data-card", "KH")
    player.reload()
    assert hand_shown(page) == ["KH", "7C", "9C", "JD", "2S", "5H"]
    page.get_by_role("button", name="Sort by rank").click()
    assert hand_shown(page) == HAND


def test_a_double_tap_makes_one_move(frozen_server, page):
    table = frozen_server.open("four-aces", chance=[stacked("2C 3D 4H 5S 6C 7D 8H 9S", size=8)])
    player = Player(page, table, hurried=False).sit()
    x, y = player.point("target", "stock")
    session = page.context.new_cdp_session(page)

    def tap(seconds):
        """The taps carry their own times, so it does not matter how slow the machine is."""
        start = page.evaluate("performance.timeOrigin / 1000")
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            session.send("Input.dispatchMouseEvent", press | {"timestamp": start + seconds})
        page.wait_for_selector("#board[data-busy=false]")
        return len(table.state.game.position.stock)

    assert [tap(1), tap(1.2), tap(2)] == [44, 44, 40]


def test_an_opening_waits_in_a_private_tray(frozen_server, page, open_page):
    kings = ["KC", "KD", "KH"]
    zones = {"hand0": [*kings, "QC", "QD", "QH", "4C", "5C"], "hand1": ["6C", "7C"], "pile": ["9C"]}
    table = frozen_server.open("canasta", 2).rearranged(zones, has_drawn=True, seat=0)
    spectator = open_page()
    player = Player(page, table, hurried=False).sit()
    for king in kings:
        player.click("pick", f"hand0/{king}/0")
    page.get_by_role("button", name="Meld kings", exact=True).last.click()
    expect(page.locator("#note")).to_have_text("Opening: 30 of 50 points")
    expect(page.locator("[data-id=meld0-13]")).to_be_visible()
    watch(spectator, table)
    expect(spectator.locator("[data-id=meld0-13]")).to_have_count(0)
    expect(spectator.locator("[data-id=hand0] .count")).to_have_text("8")
    page.get_by_role("button", name="Take back").click()
    expect(page.locator("[data-id=meld0-13]")).to_have_count(0)
    assert len(hand_shown(page)) == len(table.state.game.position.hands[0]) == 8


def test_each_move_can_be_confirmed(eights, page):
    player = Player(page, eights).sit()
    player.switch_on("Confirm each move")
    for answer, top in [("No", "5S"), ("Yes: Play 5♥", "5H")]:
        player.click("pick", "hand0/5H/0")
        player.click("target", "discards")
        page.get_by_role("button", name=answer, exact=True).click()
        expect(top_discard(page)).to_have_attribute("data-card", top)
        assert eights.state.game.position.discards.top.text == top


def test_cards_in_a_row_are_read_with_a_pause_between(server, page):
    page.goto(server.url)
    said = page.evaluate("import('./static/js/pictures.js').then(({ spoken }) => spoken('K♣ 10♦ K♠ go.'))")
    assert said == "king of clubs, 10 of diamonds, king of spades go."


def test_prompts_are_read_aloud_and_shown_in_the_title(eights, page):
    on_each_load(page, LISTEN)
    player = Player(page, eights, seat=1).sit()
    expect(page).to_have_title("Waiting for Ann. · Crazy Eights")
    player.switch_on("Read prompts aloud")
    eights.play(0, "play 5H")
    prompt = "Your turn: play a heart, a five or an eight."
    expect(page).to_have_title(f"● {prompt} · Crazy Eights")
    assert page.evaluate("heard") == [f"Ann plays 5 of hearts. {prompt}"]


def test_four_colours_tell_the_suits_apart(eights, page):
    def inks():
        indices = "(all) => all.map((card) => getComputedStyle(card.querySelector('.art-suit')).color)"
        return set(page.locator("#mine .card").evaluate_all(indices))

    player = Player(page, eights, hurried=False).sit()
    assert len(inks()) == 2
    player.switch_on("Four-colour suits")
    assert len(inks()) == 4


def test_a_golf_peek_is_gone_after_a_reload_unless_it_is_remembered(frozen_server, page):
    table = frozen_server.open("golf", 2)
    player = Player(page, table, hurried=False).sit()
    player.click("move", "peek")
    expect(page.locator("#mine [data-card]")).to_have_count(2)
    peeked = page.locator("#mine [data-card]").evaluate_all("(all) => all.map((card) => card.dataset.card)")
    table.play(0, "draw")
    table.play(0, "discard")
    player.reload()
    expect(page.locator("#mine :is([data-card], .badge)")).to_have_count(0)
    assert not [card for card in peeked if f'"{card}"' in page.content()]
    player.switch_on("Remember my cards for me")
    expect(page.locator("#mine .badge")).to_have_count(2)


def test_a_child_can_ask_by_picture(frozen_server, page):
    table = frozen_server.open("go-fish", 2, people=2)
    player = Player(page, table, hurried=False).sit()
    player.switch_on("Ask by picture")
    expect(page.locator("#prompt")).to_have_text("Pick a card, then a player.")
    card = hand_shown(page)[0]
    player.click("pick", f"hand0/{card}/0")
    page.get_by_role("button", name="Bo?", exact=True).locator(f"[data-art='{card}']").click()
    table.wait_until(lambda state: any("ask" in step for step in state.history.steps()))


def test_a_spectator_is_not_asked_to_call(frozen_server, page):
    table = frozen_server.open("bs", 3, people=3)
    table.play(0, f"put {table.state.game.position.hands[0].top.text}; claim 1")
    watch(page, table)
    expect(page.locator("#prompt")).to_have_text("Waiting for Bo.")


def test_a_tip_is_shown_once(frozen_server, page):
    player = Player(page, frozen_server.open("clock"), hurried=False).sit()
    expect(page.locator("#note.tip")).to_be_visible()
    player.reload()
    expect(page.locator("#note.tip")).to_have_count(0)


def test_the_clock_plays_itself_until_it_is_stopped(frozen_server, open_page):
    page = open_page(new=True)
    table = frozen_server.open("clock")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    player = Player(page, table, hurried=False).sit()
    page.get_by_role("button", name="Play by itself").click()
    for left in (51, 50, 49):
        page.clock.run_for(1000)
        table.wait_until(lambda state, left=left: state.game.position.face_down_count() == left)
        player.catch_up(table.state)
    page.get_by_role("button", name="Stop").click()
    page.clock.run_for(3000)
    player.reload()
    assert table.state.game.position.face_down_count() == 49


@pytest.mark.parametrize(("motion", "is_animated"), [("no-preference", True), ("reduce", False)])
def test_input_never_waits_for_an_animation(eights, open_page, motion, is_animated):
    page = open_page(reduced_motion=motion)
    on_each_load(page, SLOW_MOTION)
    player = Player(page, eights).sit()
    player.click("pick", "hand0/2S/0")
    player.click("move", "play 2S")
    expect(top_discard(page)).to_have_attribute("data-card", "2S")
    eights.play(1, "play 3S")
    player.catch_up(eights.state)
    assert (page.locator("#air .flier").count() > 0) == is_animated
    assert bool(page.evaluate("animated.length + document.getAnimations().length")) == is_animated
    player.click("pick", "hand0/KH/0")
    expect(page.locator("[data-pick='hand0/KH/0']")).to_have_attribute("aria-pressed", "true")


def test_only_the_table_and_a_screen_reader_tell_that_a_spoon_has_gone(frozen_server, page):
    hands = {"hand0": ["2C", "3C", "4C", "5C"], "hand1": ["9C", "9D", "9H", "9S"]}
    table = frozen_server.open("spoons", 4, people=2).rearranged(hands)
    on_each_load(page, LISTEN)
    prefer(page, sounds=True, readAloud=True, tips=False)
    Player(page, table).sit()
    page.locator("#prompt").click()

    def signs():
        lit = page.locator("#board :is(.lit, .playable, .on-turn, .highlighted)").count()
        words = page.locator("#dock, .says").all_inner_texts()
        return page.title(), words, page.evaluate("heard"), lit

    before = signs()
    table.play(1, "grab")
    expect(page.locator("#middle .spoon")).to_have_count(2)
    assert signs() == before
    expect(page.locator("#announcements")).to_have_text(re.compile(r"2 spoons on the table\.$"))
