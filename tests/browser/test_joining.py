"""From the home page to a game with friends, and what they say there."""

from playwright.sync_api import expect

from tests.browser.family import button, expect_prompt, expect_remark, join, press, table_at

MARKUP = "<img src=x> {who} [a|b]"


def test_friends_are_invited_choose_seats_and_start_without_the_rest(server, open_page):
    ann = open_page()
    ann.goto(server.url)
    ann.locator("[href='games/golf']").click()
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_role("radio", name="4", exact=True).check()
    press(ann, "Open the table")
    table = table_at(ann, server)
    expect(ann.locator("#waiting-for")).to_have_text("Waiting for 3 more players.")
    expect(button(ann, "Start with us")).to_be_hidden()

    bo = join(open_page(), ann.get_by_label("Invitation link").input_value(), "Bo")
    press(bo, "Empty seat 4")
    expect(ann.locator("#sitters .name")).to_have_text(["Ann", "Empty", "Empty", "Bo"])
    expect(button(bo, "Fill with bots")).to_be_hidden()
    press(ann, "Empty seat 2", "Seat a bot")
    press(ann, "Start with us")
    expect_prompt(ann, "Your turn")
    expect_prompt(bo, "Ann")
    assert table.state.names == ["Ann", "Acorn", "Bo"]

    latecomer = open_page()
    latecomer.goto(table.url)
    expect(latecomer.locator("#notices")).to_contain_text("you are watching")


def test_bots_fill_the_seats_and_names_and_chat_stay_text(server, open_page):
    table = server.open("canasta", 4, people=1, empty=3)
    ann = open_page()
    ann.goto(f"{table.url}#{table.tokens[0]}")
    guest = join(open_page(), table.url, MARKUP)
    guest.get_by_role("button", name="Empty seat 3").click()
    expect(ann.get_by_label(f"Ann, you, host, with {MARKUP}")).to_be_visible()
    press(ann, "Fill with bots")
    expect(ann.locator(".rival .name")).to_have_text(["Acorn", MARKUP, "Biscuit"])

    press(ann, "Chat", "May I go out?")
    expect(guest.locator("#notices")).to_have_text("Ann: May I go out?")
    press(guest, "Chat")
    guest.get_by_label("Message").fill("<b>No</b>")
    press(guest, "Send")
    expect_remark(ann, f"{MARKUP}: <b>No</b>")
    expect(ann.locator("img[src=x]")).to_have_count(0)
    ann.get_by_role("link", name="All games").click()
    expect(ann.locator(".tables")).to_contain_text(MARKUP)
