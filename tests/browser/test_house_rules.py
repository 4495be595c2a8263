"""A room's own rules, its booklet and its score pad, as a family would use them."""

import re

from playwright.sync_api import expect

import cardnight
from tests.hosting import HostedTable


def start_room(page, server):
    page.goto(f"{server.url}/rooms")
    page.get_by_label("The room’s name").fill("The Den")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Start the room").click()
    page.wait_for_url("**/r/*")
    return page.url


def test_a_preset_fills_in_the_options_and_the_rules_and_the_lobby_follow(server, open_page):
    page, guest = open_page(), open_page()
    page.goto(f"{server.url}/games/crazy-eights")
    expect(page.get_by_label("Cards drawn when stuck")).to_be_hidden()
    page.get_by_label("Young players").check()
    expect(page.locator("[data-rules]")).to_contain_text("two at most")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Open the table").click()
    page.wait_for_url("**/t/*")
    guest.goto(page.url)
    expect(guest.locator("#lobby")).to_contain_text("Cards drawn when stuck: two at most.")


def test_an_option_sets_the_number_of_players_and_no_preset_undoes_it(server, open_page):
    page = open_page()
    start_room(page, server)
    page.get_by_role("link", name="House rules").click()
    file = {"name": "Threes.toml", "mimeType": "text/plain", "buffer": b"[casino]\nseats = 3"}
    page.get_by_label("A file of rules").set_input_files(file)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("status")).to_contain_text("Added: Casino.")
    page.get_by_role("link", name="Back to The Den").click()
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_role("link", name="Set up Casino").click()
    seats = page.locator("[name=option-seats]")
    page.get_by_label("Family").check()
    expect(seats).to_have_value("3")
    seats.select_option("4")
    page.get_by_label("Threes").check()
    page.get_by_label("Classic").check()
    expect(page.locator("[name=option-sweeps]")).to_be_checked()
    page.get_by_role("button", name="Play bots").click()
    page.wait_for_url("**/t/*")
    assert len(HostedTable(server, page.url.rpartition("/")[2]).state.seats) == 4


def test_a_form_that_is_put_back_before_its_script_runs_keeps_a_change_to_a_preset(server, open_page):
    page = open_page(new=True)
    page.route("**/set-up.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(f"{server.url}/games/crazy-eights")
    page.get_by_label("Young players").check()
    page.get_by_text("Change the rules one by one").click()
    page.get_by_label("Cards drawn when stuck").select_option("3")
    page.add_script_tag(url="static/js/set-up.js?late", type="module")
    expect(page.locator("[data-rules]")).to_contain_text("three at most")


def test_a_room_keeps_exports_imports_and_prints_its_rules(server, open_page):
    page = open_page(new=True)
    room = start_room(page, server)
    page.get_by_role("link", name="Set up Crazy Eights").click()
    set_up = page.url
    page.get_by_text("Change the rules one by one").click()
    page.get_by_label("Cards drawn when stuck").select_option("3")
    page.get_by_label("Keep these in the room").fill("Nan’s <b>way</b>")
    page.get_by_role("button", name="Play bots").click()
    page.wait_for_url("**/t/*")

    page.goto(set_up)
    expect(page.get_by_label("Nan’s <b>way</b>")).to_be_checked()
    expect(page.get_by_label("Cards drawn when stuck")).to_have_value("3")

    page.goto(f"{room}/house-rules")
    with page.expect_download() as exported:
        page.get_by_role("link", name="Export").click()
    edited = exported.value.path().read_text() + "\r\n[Golf]\r\nHoles = '3'\r\n"
    file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": edited.encode("utf-8-sig")}
    page.get_by_label("A file of rules").set_input_files(file)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("status")).to_contain_text("Added: 9 Hole Golf.")

    page.get_by_role("link", name="Change: Crazy Eights").click()
    page.get_by_role("combobox", name="Queens").select_option("skip")
    expect(page.locator("[data-rules]")).to_contain_text("Queens make the next player miss a turn.")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".saved", has_text="three at most")).to_contain_text("Queens: skip a player.")

    page.get_by_role("link", name="Booklet").click()
    expect(page.locator("h1")).to_have_text("Nan’s <b>way</b>")
    expect(page.locator(".chapter", has_text="Crazy Eights")).to_contain_text("three at most")


#: For each leaf as it is printed: whether its words fit, and whether a heading ends a page or a column.
PRINTED_LEAVES = """leaves => leaves.map((leaf) => {
  const prose = leaf.querySelector(".prose");
  const isApart = (heading) => {
    const [above, below] = [heading, heading.nextElementSibling].map((each) => each?.getClientRects()[0]);
    return !below || below.top < above.bottom - 1;
  };
  return {
    fits: prose.scrollWidth <= prose.clientWidth + 1 && prose.scrollHeight <= prose.clientHeight + 1,
    alone: [...prose.querySelectorAll("h2, h3")].filter(isApart).map((heading) => heading.textContent),
  };
})"""


def test_the_booklet_prints_one_page_for_each_leaf_as_its_contents_say(server, open_page):
    page = open_page()
    page.goto(f"{server.url}/booklet")
    expect(page.locator("[data-page-of]").first).to_have_text("2")
    page.emulate_media(media="print")
    titles = page.locator(".leaf").evaluate_all(
        "all => all.map(leaf => leaf.querySelector('header h2')?.textContent)"
    )
    numbers = [int(number) for number in page.locator("[data-page-of]").all_text_contents()]
    assert [titles[number - 1] for number in numbers] == [info.name for info in cardnight.games()]
    leaves = page.locator(".chapter, .reference").evaluate_all(PRINTED_LEAVES)
    assert leaves == [{"fits": True, "alone": []}] * len(leaves)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == len(titles)


def test_a_pad_is_kept_on_one_phone_followed_on_another_and_joins_the_history(server, open_page):
    page, other = open_page(), open_page()
    room = start_room(page, server)
    page.get_by_role("link", name="Score pad").click()
    page.get_by_role("link", name="Casino").click()
    page.locator("[name=name-1]").fill("=Bo")
    page.get_by_role("button", name="Start the pad").click()
    page.wait_for_url(re.compile(r"/pads/[\w-]{16}$"))
    other.goto(page.url)

    page.get_by_role("button", name="Add a round").click()
    page.get_by_label("Score for Ann").fill("7")
    page.get_by_label("Score for =Bo").fill("5")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#entry-note")).to_have_text("A round gives out 11 or 8 points, and these make 12.")
    page.get_by_label("Score for =Bo").fill("4")
    page.get_by_role("button", name="Save").click()
    expect(other.locator("#status")).to_have_text("Ann deals.", timeout=20_000)

    other.get_by_role("button", name="Correct round 1").click()
    other.get_by_label("Tap it in").check()
    for label, count in (("Cards taken", "52"), ("Spades", "13"), ("Aces", "3")):
        other.get_by_label(label, exact=True).fill(count)
    other.get_by_label("More: Aces").click()
    other.get_by_label("Big Casino").check()
    other.get_by_label("Little Casino").check()
    expect(other.locator("#entry-note")).to_contain_text("In all: 11")
    other.get_by_role("button", name="Save").click()
    expect(other.locator("#status")).to_have_text("Ann wins!")

    with other.expect_download() as exported:
        other.get_by_role("link", name="Export as CSV").click()
    assert exported.value.path().read_text("utf-8-sig").splitlines()[:2] == [
        '"Round","Ann","\'=Bo"',
        "1,11,0",
    ]
    page.goto(room)
    expect(page.locator(".results")).to_contain_text("Ann won")
    page.get_by_role("link", name="Members").click()
    expect(page.locator("#leaderboards tbody")).to_have_text(re.compile(r"Ann\s*1\s*1"))


def test_a_long_choice_is_shown_whole_and_follows_a_preset(server, open_page):
    page = open_page()
    page.goto(f"{server.url}/games/canasta")
    page.get_by_text("Change the rules one by one").click()
    menu, shown = page.locator("[name=option-deal]"), page.locator("[name=option-deal] + .chosen")
    longest = max(menu.locator("option").all_text_contents(), key=len)
    menu.select_option(label=longest)
    expect(shown).to_have_text(longest)
    assert shown.evaluate("(it) => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight")
    assert menu.bounding_box() == shown.bounding_box()
    page.get_by_label("Quick").check()
    expect(shown).to_have_text(menu.locator("option:checked").text_content())
    expect(shown).not_to_have_text(longest)
