"""Playing by keyboard alone, and what axe-core makes of every page."""

from pathlib import Path

import pytest

import cardnight
from tests.browser.player import Player, Typist, play_to_the_end
from tests.browser.situations import SITUATIONS
from tests.helpers import slow_but_for
from tests.hosting import BRISK_EIGHTS
from tests.programs import cannot_run

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
FIRST_MOVES = 3

GRAVE_FINDINGS = """async () => {
  const findings = [];
  for (const theme of ["light", "dark"]) {
    document.documentElement.dataset.theme = theme;
    // Only colours differ in the dark.
    const rules = theme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...rules });
    for (const { id, impact, nodes } of violations)
      if (["serious", "critical"].includes(impact))
        findings.push(`${theme}: ${id} at ${nodes.map((node) => node.target).join(", ")}`);
  }
  return findings;
}"""

GAMES = [info.id for info in cardnight.games()]
every_game = pytest.mark.parametrize(
    "game", slow_but_for({"canasta", "dice-500", "face-cards", "golf"}, GAMES)
)


@pytest.fixture(scope="module")
def findings():
    if not AXE.exists():
        cannot_run("axe-core is not installed: run npm install")
    source = AXE.read_text()

    def examine(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        return page.evaluate(GRAVE_FINDINGS)

    return examine


@every_game
def test_the_first_moves_by_keyboard(server, page, game):
    table = server.open(game, seed=4)
    typist = Typist(page, table, hurried=False).sit()
    play_to_the_end(table, [typist], until=lambda state: state.is_over or typist.moves_made == FIRST_MOVES)
    assert typist.moves_made > 0


def test_a_whole_game_by_keyboard(server, page):
    table = server.open("crazy-eights", options=BRISK_EIGHTS)
    play_to_the_end(table, [Typist(page, table, hurried=False).sit()])
    page.wait_for_selector("#result-title:focus")
    page.keyboard.press("Escape")
    page.wait_for_selector("#board :focus")


@every_game
def test_axe_at_the_table(frozen_server, page, findings, game):
    Player(page, SITUATIONS[game](frozen_server), hurried=False).sit()
    assert findings(page) == []


@pytest.mark.parametrize("path", ["/", "/games/canasta", "/games/four-aces", "/daily"])
def test_axe_on_the_way_in(frozen_server, page, findings, path):
    page.goto(frozen_server.url + path)
    assert findings(page) == []


def test_axe_in_the_lobby(frozen_server, page, findings):
    page.goto(frozen_server.open("golf", 3, empty=1).url)
    page.wait_for_selector("#lobby")
    assert findings(page) == []


def test_axe_on_every_sheet(frozen_server, page, findings):
    table = frozen_server.open("casino", scores=[19, 19])
    table.fast_forward(lambda game: game.is_over)
    Player(page, table, hurried=False).sit()
    page.wait_for_selector("#result-sheet")
    assert findings(page) == []
    openers = page.locator(".toolbar [data-opens]:visible").all()
    assert len(openers) >= 4
    for opener in openers:
        page.keyboard.press("Escape")
        opener.click()
        assert findings(page) == []
