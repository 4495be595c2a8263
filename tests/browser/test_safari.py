"""What Safari allows only after a tap. Chromium stands in for it, under the rules in WebKit's source."""

from playwright.sync_api import expect

from tests.browser.chromium import on_each_load, prefer
from tests.browser.family import set_hidden
from tests.browser.player import Player
from tests.hosting import EIGHTS_DEAL

_AS_SAFARI = """
Object.assign(window, { heard: [], locks: [] });
let maySpeak = false;
let wasTapped = false;
addEventListener("pointerup", () => { wasTapped = true; }, { capture: true });
speechSynthesis.speak = (utterance) => {
  maySpeak ||= ["click", "change"].includes(window.event?.type);
  if (!maySpeak || !utterance.text) return;
  heard.push(utterance.text);
  utterance.onstart();
};
navigator.wakeLock.request = async () => {
  if (!wasTapped) throw new DOMException("Permission was denied", "NotAllowedError");
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};
"""


def test_the_first_tap_starts_the_voice_and_keeps_the_screen_on(frozen_server, page):
    table = frozen_server.open("crazy-eights", 2, people=2, chance=EIGHTS_DEAL)
    on_each_load(page, _AS_SAFARI)
    prefer(page, readAloud=True)
    ann = Player(page, table).sit()

    def locks_held():
        return page.evaluate("locks.map((lock) => !lock.released)")

    assert (page.evaluate("heard"), locks_held()) == ([], [])
    ann.click("pick", "hand0/5H/0")
    assert (page.evaluate("heard"), locks_held()) == ([page.inner_text("#prompt")], [True])
    set_hidden(page, True)
    set_hidden(page, False)
    assert locks_held() == [False, True]


def test_the_tap_that_turns_the_voice_on_starts_it(frozen_server, page):
    table = frozen_server.open("crazy-eights", 2, people=2, chance=EIGHTS_DEAL)
    on_each_load(page, _AS_SAFARI)
    Player(page, table, 1).sit().switch_on("Read prompts aloud")
    table.play(0, "play 5H")
    expect(page.locator("#prompt")).to_contain_text("Your turn")
    assert page.evaluate("heard") == [f"Ann plays 5 of hearts. {page.inner_text('#prompt')}"]
