"""The menu of languages, and a device that changes language as it is handed on."""

import pytest
from playwright.sync_api import expect

from cardnight.engine.words.phrases import Phrase
from cardnight.tables.play import absence
from tests.browser.chromium import on_each_load, prefer
from tests.browser.family import press
from tests.browser.player import Player
from tests.hosting import EIGHTS_DEAL
from tests.web.test_languages import in_

_NOTE_SPEECH = """
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voices = [{ lang: "en-US", name: "usual", default: true }, { lang: "de_DE", name: "German" }];
Object.defineProperty(window, "speechSynthesis", {
  value: { cancel() {}, getVoices: () => voices, speak: (said) => { window.said = said; } },
});
"""


def test_it_is_changed_on_a_page_and_remembered(server, open_page):
    page = open_page(new=True)
    page.goto(f"{server.url}/games/war#rules")
    page.get_by_label("Language").select_option("es")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert page.url.endswith("/games/war#rules")
    page.goto(server.url)
    expect(page.locator("h1")).to_have_text(in_("es", "What shall we play?"))


def test_a_whole_table_changes_language_with_no_reload(sharing_server, open_page):
    table, page = sharing_server.open("crazy-eights", 3, people=3), open_page(new=True)
    Player(page, table).sit()

    def assert_changes_as_a_fresh_page_reads(language):
        parts = page.locator(".toolbar, #more-sheet")
        press(page, in_(page.locator("html").get_attribute("lang"), "More"))
        page.locator("[data-language]").select_option(language)
        expect(page.locator(".toolbar h1")).to_have_text(in_(language, "Crazy Eights"))
        fresh = page.context.new_page()
        fresh.goto(table.url)
        fresh.wait_for_selector("#mine [data-card]")
        expect(parts).to_have_text(fresh.locator(".toolbar, #more-sheet").all_text_contents())
        fresh.close()
        page.keyboard.press("Escape")

    assert_changes_as_a_fresh_page_reads("de")
    # With nobody left to let in, the server lays the page out with one part fewer.
    for seat in (1, 2):
        table.change(absence.resign, seat, ())
    assert_changes_as_a_fresh_page_reads("es")


@pytest.mark.slow
def test_a_shared_device_follows_whoever_holds_it(frozen_server, open_page):
    table = frozen_server.open("crazy-eights", 2, people=2, sharing=2, chance=EIGHTS_DEAL)
    page = open_page(new=True)
    on_each_load(page, _NOTE_SPEECH)
    prefer(page, readAloud=True)
    page.goto(f"{table.url}#{table.tokens[0]}")
    player, html = Player(page, table), page.locator("html")

    def hand_over(name, language, next_language):
        press(page, in_(language, Phrase("Hand over to {name}", name=name)))
        press(page, in_(next_language, Phrase("I am {name}", name=name)))

    press(page, "I am Ann")
    table.play(0, "play 5H")
    hand_over("Bo", "en", "en")
    press(page, "More")
    page.get_by_label("Language").select_option("de")
    expect(page.locator("#more-title")).to_have_text(in_("de", "Table and settings"))
    page.keyboard.press("Escape")
    expect(page.locator("#mine [data-card=QH]")).to_be_visible()
    expect(page.locator("#rules-sheet")).to_contain_text(in_("de", "Example"))
    player.click("pick", "hand1/6H/0")
    player.click("target", "discards")
    hand_over("Ann", "de", "en")
    expect(html).to_have_attribute("lang", "en")
    expect(page.locator("#rules-sheet")).to_contain_text("Example")
    page.reload()
    press(page, "I am Ann")
    table.play(0, "play KH")
    hand_over("Bo", "en", "de")
    page.wait_for_function("window.said?.voice?.name === 'German' && window.said.text")


def test_a_score_is_marked_by_the_readers_custom(frozen_server, open_page):
    table, page = (
        frozen_server.open("dice-500", 2, options={"target": 20_000}, scores=(12_500, 4500)),
        open_page(locale="de"),
    )
    Player(page, table).sit()
    assert sorted(page.locator(".seat .score").all_text_contents()) == ["12.500", "4500"]
