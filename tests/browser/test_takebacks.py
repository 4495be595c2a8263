"""Taking a move back, at a table and in a solitaire."""

from playwright.sync_api import expect

from tests.browser.family import button, cards_on, expect_remark, press, seated
from tests.browser.player import Player


def test_freely_refused_and_by_agreement(server, open_page):
    table = server.open("golf", people=2).play_all("0: peek", "0: knock")
    ann, bo = seated(open_page, table, 0, 1)
    press(ann, "More", "Take back my move")
    expect_remark(bo, "Ann took back a move.")

    top = table.state.game.position.stock.cards[-1]
    drawn = table.play(0, "draw")
    press(ann, "More", "Ask to take back my move")
    expect(ann.locator("#notices")).to_contain_text("waiting for Bo to agree")
    press(bo, "No")
    expect_remark(ann, "Bo turned down the takeback.")
    assert table.state.game is drawn.game

    press(ann, "More", "Ask to take back my move")
    press(bo, "Allow")
    table.wait_until(lambda state: state.history.takebacks == 2)
    expect(ann.locator(f"#board [data-card='{top.text}']")).to_have_count(0)
    table.play(0, "draw")
    expect(ann.locator(f"#board [data-card='{top.text}']")).to_have_count(1)


def test_a_lost_solitaire_is_undone_and_redone(server, page):
    table = server.open("clock")
    while not table.state.is_over:
        table.play(0, "turn")
    Player(page, table).sit()
    press(page, "See the table")
    end = cards_on(page)
    for _ in range(2):
        version = page.locator("#board").get_attribute("data-version")
        press(page, "Undo")
        expect(page.locator("#board")).not_to_have_attribute("data-version", version)
    assert not table.state.is_over
    press(page, "Redo", "Redo", "See the table")
    assert cards_on(page) == end
    expect(button(page, "Redo")).to_be_hidden()
