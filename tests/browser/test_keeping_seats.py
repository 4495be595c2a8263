"""A seat outlasts whatever happens to a device or the server, and an empty chair stalls nothing."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cardnight.gestures import offer_for
from cardnight.tables.errors import StorageTrouble
from cardnight.web.live import updates
from tests.browser.family import (
    cards_on,
    expect_prompt,
    expect_remark,
    forgive,
    join,
    move_over,
    press,
    seated,
    set_hidden,
)
from tests.browser.player import Player, play_to_the_end
from tests.browser.relay import Relay
from tests.hosting import BRISK_EIGHTS, EIGHTS_DEAL, NO_DELAYS, hand


def test_a_reload_and_a_second_tab_show_the_same_seat(server, page):
    table = server.open("crazy-eights", 2, people=1, empty=1, chance=EIGHTS_DEAL)
    join(page, table.url, "Bo").reload()
    tab = page.context.new_page()
    tab.goto(table.url)
    table.play(0, "play 5H")
    assert Player(tab, table, 1, hurried=False).take_turn(table.state)
    for each in (page, tab):
        Player(each, table, 1, hurried=False).catch_up(table.state)
        assert cards_on(each) >= hand(table.state, 1)


def test_a_move_whose_answer_was_lost_is_played_once(server, page):
    table = server.open("clock")
    with Relay(server) as relay:
        player = Player(page, relay.to(table)).sit()
        relay.loses_replies = True
        assert player.take_turn(table.state)
        expect(page.locator("#board")).to_have_attribute("data-busy", "true")
        relay.cut()
        player.catch_up(table.state)
        expect(page.locator("#note.complaint")).to_have_count(0)
        assert table.state.history.steps()[1:] == ["0: turn"]
        page.close()
    forgive(page, "WebSocket")


def test_the_host_gives_a_lost_seat_back(server, open_page):
    table = server.open("crazy-eights", 3, people=3)
    ann, cy = seated(open_page, table, 0, 2)
    press(ann, "Scores", "New link")
    expect_remark(cy, "new link for Bo.")
    expect(ann.locator("#seat-qr svg")).to_be_visible()
    bo = open_page()
    bo.goto(f"{table.url}#{table.tokens[1]}")
    expect(bo.locator("#closed")).to_contain_text("use the latest link")
    bo.goto(ann.get_by_label("The seat’s link").input_value())
    expect(cy.locator("[data-seat='1']:not(.away)")).to_be_attached()
    Player(bo, table, 1).catch_up(table.state)
    assert cards_on(bo) >= hand(table.state, 1)


def test_pausing_standing_in_coming_back_and_resigning(server, open_page):
    table = server.open("golf", people=2)
    ann, bo = seated(open_page, table, 0, 1)
    press(bo, "More", "Pause")
    expect_prompt(ann, "Bo has paused the game.")
    expect(ann.locator("#board [data-move]")).to_have_count(0)
    press(ann, "Carry on")

    expect(bo.get_by_role("region", name="Ann, to play")).to_be_visible()
    set_hidden(ann, True)
    expect(bo.get_by_role("region", name="Ann, away")).to_be_visible()
    press(bo, "Let a bot play for Ann")
    expect_prompt(bo, "Your turn")
    set_hidden(ann, False)
    expect_remark(bo, "Ann is back.")

    ann.once("dialog", lambda dialog: dialog.accept())
    press(ann, "More", "Resign")
    expect_remark(bo, "Ann has resigned")
    expect_remark(bo, "Bo is now the host.")
    expect(bo.get_by_role("region", name="Ann's bot, bot")).to_be_visible()


def test_the_hosts_role_and_a_timed_turn_pass_on_by_themselves(own_server, page):
    own_server.service.timing = replace(NO_DELAYS, deadlines=0.002)
    table = own_server.open("golf", 3, people=2, empty=1, turn_limit=3 * 24 * 3600)
    page.goto(f"{table.url}#{table.tokens[1]}")
    press(page, "Fill with bots")
    expect(page.get_by_role("timer")).to_contain_text("left")
    table.change(lambda state: state.with_settings(turn_limit=30))
    table.play(0, "peek")
    expect_remark(page, "Ann ran out of time, so a bot played that turn.")
    page.close()


@pytest.mark.slow
def test_one_goes_offline_one_changes_device_and_the_server_restarts(own_server, open_page):
    table = own_server.open("crazy-eights", 3, people=3, options=BRISK_EIGHTS)
    players = ann, bo, cy = [Player(open_page(new=True), table, seat).sit() for seat in range(3)]

    def play_until_turn_of(player):
        play_to_the_end(table, players, until=lambda state: state.game.turn == (player.seat,))
        player.catch_up(table.state)

    play_until_turn_of(bo)
    bo.page.context.set_offline(True)
    expect(bo.page.get_by_text("Reconnecting…")).to_be_visible()
    before = table.state
    bo.gesture(offer_for(before.game.view(1), [bo.bot.choose(before.game.view(1))]))
    assert table.state.game is before.game
    bo.page.context.set_offline(False)
    expect(bo.page.get_by_text("Reconnecting…")).to_be_hidden()
    table.wait_until(lambda state: state.history.length == before.history.length + 1)

    play_until_turn_of(cy)
    tablet = Player(open_page("tablet"), table, 2)
    move_over(cy.page, tablet.page)
    tablet.page.get_by_role("link", name="Your turn").click()
    players[2] = tablet

    play_until_turn_of(ann)
    with own_server.stopped():
        expect(ann.page.get_by_text("Reconnecting…")).to_be_visible()
    state = play_to_the_end(table, players)

    (winner,) = state.game.winners
    assert tablet.moves_made > 0
    assert state.history.length - 2 == sum(player.moves_made for player in (*players, cy))
    for player in players:
        title = "You win!" if player.seat == winner else f"{state.names[winner]} wins!"
        expect(player.page.locator("#result-title")).to_have_text(title)
        player.page.close()
        forgive(player.page, "WebSocket")


def test_an_open_table_reloads_after_an_upgrade_but_not_after_a_restart(own_server, open_page, monkeypatch):
    table = own_server.open("crazy-eights", people=2, chance=EIGHTS_DEAL)
    (ann,) = seated(open_page, table, 0)
    ann.evaluate("window.isTheOldPage = true")

    def is_the_old_page_after_a_restart():
        with own_server.stopped():
            expect(ann.get_by_text("Reconnecting…")).to_be_visible()
        expect(ann.get_by_text("Reconnecting…")).to_be_hidden()
        expect_prompt(ann, "Your turn")
        return ann.evaluate("'isTheOldPage' in window")

    assert is_the_old_page_after_a_restart()
    monkeypatch.setattr(updates, "VERSION", "99.0")
    assert not is_the_old_page_after_a_restart()
    assert cards_on(ann) >= hand(table.state, 0)
    ann.close()
    forgive(ann, "WebSocket")


def test_a_line_of_chat_that_does_not_get_through_is_kept_with_the_reason(own_server, open_page, monkeypatch):
    def fail(_change):
        raise StorageTrouble("The disk is full.")

    table = own_server.open("crazy-eights", people=2)
    page = Player(open_page(new=True), table, 0).sit().page
    line, trouble = page.get_by_label("Message"), page.get_by_role("dialog").get_by_role("alert")
    press(page, "Chat")
    line.fill("Is anyone there?")
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_be_visible()
    press(page, "Send")
    expect(trouble).to_contain_text("no connection")
    page.context.set_offline(False)
    expect(page.locator("#offline")).to_be_hidden()
    with monkeypatch.context() as failing:
        failing.setattr(own_server.service.database, "save", fail)
        press(page, "Send")
        expect(trouble).to_have_text("The disk is full.")
    expect(line).to_have_value("Is anyone there?")
    press(page, "Send")
    expect_remark(page, "Is anyone there?")
    expect(trouble).to_be_hidden()
    page.close()
    forgive(page, "ERR_INTERNET_DISCONNECTED")
