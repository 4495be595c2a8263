"""Games played over days: whose turn it is, and being asked about a call."""

from playwright.sync_api import expect

from tests.browser.family import button, expect_prompt, press, seated
from tests.browser.player import Player
from tests.hosting import EIGHTS_DEAL, RUMMY_CALL, RUMMY_DEAL


def test_the_home_page_puts_your_turn_first(server, page):
    older = server.open("golf", people=2, by_turns=True)
    newer = server.open("crazy-eights", 2, people=2, chance=EIGHTS_DEAL, by_turns=True)
    for table in (older, newer):
        Player(page, table, 1).sit()
    page.goto(server.url)
    expect(page.locator(".tables b")).to_have_text(["Crazy Eights", "9 Hole Golf"])
    older.play_all("0: peek", "0: take 1")
    newer.play_all("0: play 5H", "1: play 6H")
    page.reload()
    expect(page.locator(".tables b")).to_have_text(["9 Hole Golf", "Crazy Eights"])
    page.get_by_role("link", name="Your turn").click()
    expect_prompt(page, "Your turn")


def test_each_bs_claim_is_put_to_the_others(server, open_page):
    table = server.open("bs", 4, people=4, by_turns=True)
    bo, di = seated(open_page, table, 1, 3)

    def claim(seat):
        table.play(seat, f"{table.state.game.legal_moves(seat)[-1]}; claim 1")

    claim(0)
    expect_prompt(di, "Call, or let it go?")
    expect(di.get_by_role("timer")).to_have_text("12 h left")
    press(di, "Let all go until my turn")
    press(bo, "Let it go")
    expect_prompt(bo, "Waiting for Cy to call, or let it go.")
    table.play(2, "call")
    expect_prompt(bo, "Your turn")
    claim(1)
    expect_prompt(di, "Waiting for Ann and Cy to call, or let it go.")
    press(di, "Call")
    expect(di.locator("#middle")).to_contain_text("took the pile")


def test_a_rummy_discard_that_gives_a_call_is_put_to_the_others(server, page):
    table = server.open("rummy-500", 3, people=3, chance=RUMMY_DEAL, by_turns=True).play_all(*RUMMY_CALL)
    ann = Player(page, table).sit()
    expect_prompt(page, "Call, or let it go?")
    press(page, "Rummy!")
    expect(button(page, "Never mind")).to_be_visible()
    for card in ("4H", "5H", "6H"):
        ann.click("pick", page.locator(f"#middle [data-card='{card}']").get_attribute("data-pick"))
    press(page, "Rummy!")
    table.wait_until(lambda state: state.history.last.moves == ["rummy 4H 5H 6H"])
