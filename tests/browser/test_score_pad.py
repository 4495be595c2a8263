"""A score pad on two phones, one of which loses replies."""

from playwright.sync_api import expect

from tests.programs import client_for
from tests.tables.score_pads.phone import start_pad

#: The request gets through, and the page hears that it failed.
LOSE_NEXT_REPLY = """() => {
  const real = window.fetch;
  window.fetch = async (address, options) => {
    const reply = await real(address, options);
    if (options?.method === "GET" || address.endsWith("preview")) return reply;
    window.fetch = real;
    throw new TypeError("lost");
  };
}"""


def test_nothing_is_lost_by_tapping_repeating_or_crossing_with_another_phone(server, page):
    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    note, rows = page.locator("#entry-note"), page.locator("#score-sheet tbody tr")
    with client_for(server.url) as http:
        other = start_pad(http, "dice-500", "Ann", "Bo", "Cy")
        other.add("500", "600", "700")
        page.goto(server.url + other.path)

        page.get_by_role("cell", name="600").first.click()
        page.get_by_label("Tap it in").check()
        expect(note).to_contain_text("Typed as 600")
        for _ in range(3):
            page.locator(".keys").get_by_role("button", name="1").click()
        other.correct(0, "550", "650", None)
        press("Save")
        expect(note).to_have_text("Someone else has saved round 1 as 550 for Ann, 650 for Bo, 700 for Cy.")
        press("Replace with mine")
        expect(rows).to_have_text(["15501000700"])

        press("Add a round")
        page.get_by_label("Totals").check()
        for name in ("Ann", "Bo", "Cy"):
            page.get_by_label(f"Score for {name}").fill("50")
        other.add("100", "0", "0")
        press("Save")
        page.evaluate(LOSE_NEXT_REPLY)
        press("Add mine as round 3")
        expect(note).to_contain_text("has not answered")
        press("Save")
        expect(page.locator("#entry-sheet")).to_be_hidden()
        assert other.points == [[550, 1000, 700], [100, 0, 0], [50, 50, 50]]

        press("Correct round 2")
        page.evaluate(LOSE_NEXT_REPLY)
        press("Remove")
        expect(note).to_contain_text("has not answered")
        press("Remove")
        expect(page.locator("#entry-sheet")).to_be_hidden()
        expect(rows).to_have_text(["15501000700", "2505050"])
        press("Undo: Removed a round: 100 for Ann, 0 for Bo, 0 for Cy.")
        expect(rows).to_have_count(3)

        press("Remove this pad")
        expect(page.locator("#status")).to_contain_text("removed")
        press("Bring it back")
        expect(page.locator("#status")).to_have_text("Ann rolls.")


def test_enter_goes_to_the_next_empty_score_and_then_saves(server, page):
    with client_for(server.url) as http:
        pad = start_pad(http, "dice-500", "Ann", "Bo")
        page.goto(server.url + pad.path)
        page.get_by_role("button", name="Add a round").click()
        page.get_by_label("Score for Ann").focus()
        page.keyboard.type("500\n650\n")
        expect(page.locator("#entry-sheet")).to_be_hidden()
        assert pad.points == [[500, 650]]


def test_two_phones_that_correct_different_players_both_get_their_way(server, page):
    with client_for(server.url) as http:
        other = start_pad(http, "dice-500", "Ann", "Bo", "Cy")
        other.add("500", "600", "700")
        page.goto(server.url + other.path)
        page.get_by_role("cell", name="600").first.click()
        page.get_by_label("Score for Bo").fill("800")
        other.correct(0, "550", None, None)
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#entry-sheet")).to_be_hidden()
        expect(page.locator("#score-sheet tbody tr")).to_have_text(["1550800700"])


def test_eight_rummy_scores_fit_a_phone(server, page):
    with client_for(server.url) as http:
        pad = start_pad(http, "rummy-500", *"ABCDEFGH", **{"option-eight_seats": "true"})
        pad.add("-105", "110", *["25"] * 6)
    page.goto(server.url + pad.path)
    expect(page.locator("#score-sheet tfoot td").last).to_be_in_viewport(ratio=1)
    assert page.locator("#score-sheet").evaluate("it => it.scrollWidth <= it.clientWidth")
