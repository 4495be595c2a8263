"""Taps that are made while the last move has had no answer."""

from contextlib import contextmanager
from math import inf

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.relay import Relay
from tests.hosting import BS_DEAL, SPOONS_DEAL, hand


@contextmanager
def far_away(page, table, seat=0, round_trip=0.0):
    with Relay(table.server, round_trip) as relay:
        yield Player(page, relay.to(table), seat).sit(), relay
        page.goto("about:blank")


def moves_made(table):
    return [step for step in table.state.game.record()["steps"] if step[0].isdigit()]


def test_a_grab_does_not_wait_for_the_answer_to_a_pass(frozen_server, page):
    table = frozen_server.open("spoons", 3, people=3, chance=SPOONS_DEAL).play_all("2: draw", "1: grab")
    with far_away(page, table, 2, round_trip=0.4) as (cy, relay), relay.holding_replies():
        cy.click("pick", "hand2/6C/0")
        cy.click("target", "spoons")
        table.wait_until(lambda state: state.is_over)
    assert moves_made(table)[-2:] == ["2: pass 6C", "2: grab"]


def test_early_taps_are_played_in_order_and_a_repeat_is_not(frozen_server, page):
    table = frozen_server.open("spoons", 3, people=3, chance=SPOONS_DEAL).play_all("2: draw")
    with far_away(page, table, 2) as (cy, relay):
        with relay.holding_replies():
            for thing in [("pick", "hand2/6C/0"), ("target", "stock"), ("pick", "hand2/7D/0")]:
                cy.click(*thing)
                cy.click(*thing)
        table.wait_until(lambda state: "7D" not in hand(state, 2))
        cy.catch_up(table.state)
        expect(page.locator("#note.complaint")).to_have_count(0)
    assert moves_made(table) == ["2: draw", "2: pass 6C", "2: draw", "2: pass 7D"]


def test_an_early_tap_is_not_played_after_a_lost_connection(frozen_server, page):
    table = frozen_server.open("spoons", 3, people=3, chance=SPOONS_DEAL).play_all("2: draw")
    with far_away(page, table, 2) as (cy, relay):
        relay.loses_replies = True
        cy.click("pick", "hand2/6C/0")
        cy.click("target", "stock")
        relay.cut()
        expect(page.locator("#note.complaint")).to_contain_text("look again, and choose again")
    assert moves_made(table) == ["2: draw", "2: pass 6C"]


def test_a_change_of_mind_is_not_played_on_the_next_card(frozen_server, page):
    table = frozen_server.open("face-cards").rearranged({"turned": ["5C"]})
    with far_away(page, table) as (ann, relay):
        with relay.holding_replies():
            ann.click("target", "cell6")
            ann.click("target", "cell7")
            expect(page.locator("#note")).to_have_text("Your last move is still on its way.")
        table.wait_until(lambda state: state.game.position.cell(6).cards)
        ann.catch_up(table.state)
    assert not table.state.game.position.cell(7).cards


def test_a_card_chosen_before_the_answer_stays_chosen(frozen_server, page):
    table = frozen_server.open("rummy-500", 2, people=2)
    pick = f"hand0/{min(hand(table.state, 0))}/0"
    with far_away(page, table) as (ann, relay):
        with relay.holding_replies():
            ann.click("move", "draw")
            ann.click("pick", pick)
        table.wait_until(lambda state: state.history.length > 1)
        ann.catch_up(table.state)
        expect(page.locator(f"[data-pick='{pick}']")).to_have_attribute("aria-pressed", "true")


def test_a_call_takes_the_place_of_a_move_that_is_held_back_for_calls(frozen_server, page, monkeypatch):
    monkeypatch.setattr("cardnight.web.live.connection._SHORT_WAIT", inf)
    table = frozen_server.open("bs", 3, people=3, chance=BS_DEAL).play_all("0: put AS; claim 1")
    bo = Player(page, table, 1).sit()
    bo.click("pick", "hand1/2C/0")
    bo.click("move", "put 2C; claim 1")
    expect(page.locator("#note")).to_contain_text("a moment to call")
    bo.click("pick", "hand1/2C/0")
    bo.click("move", "call")
    table.wait_until(lambda state: state.game.position.shown)
    bo.catch_up(table.state)
    assert moves_made(table)[-1] == "1: call"


def test_an_early_tap_is_not_played_in_the_next_round(frozen_server, page):
    table = frozen_server.open("spoons", 3, people=3, chance=SPOONS_DEAL, options={"letters": True})
    with far_away(page, table.play_all("1: grab", "2: draw", "2: pass 6C"), 0) as (ann, relay):
        with relay.holding_replies():
            ann.click("target", "spoons")
            table.wait_until(lambda state: state.results)
            ann.click("pick", "hand0/2C/0")
        ann.read_result(table.state)
        ann.catch_up(table.state)
        expect(page.locator("#note.complaint")).to_have_count(0)
    assert moves_made(table)[-1] == "0: grab"


def test_a_card_tapped_or_dragged_out_of_turn_is_refused_without_asking_the_server(frozen_server, page):
    hands = {"hand0": ["5H", "KH", "9C"], "discards": ["5S"]}
    table = frozen_server.open("crazy-eights", 2, people=2).rearranged(hands)
    with far_away(page, table) as (ann, relay):
        with relay.holding_replies():
            for thing in [("pick", "hand0/5H/0"), ("target", "discards"), ("pick", "hand0/KH/0")]:
                ann.click(*thing)
        expect(page.locator("#note")).to_have_text("It is Bo's turn.")
        ann.click("pick", "hand0/KH/0")
        expect(page.locator("#note")).not_to_have_text("It is Bo's turn.")
        with relay.holding_replies():
            ann.drag("hand0/9C/0", "target", "stock")
            expect(page.locator("#note")).to_have_text("It is Bo's turn.")
