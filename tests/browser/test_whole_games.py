"""Every game, played to its end by clicking."""

import pytest
from playwright.sync_api import expect

import cardnight
from cardnight.engine.cards.cards import DECK
from cardnight.engine.scene.layout import Lens
from cardnight.engine.words.phrases import Voice
from cardnight.testing.staging import stacked
from tests.browser.player import Player, play_to_the_end
from tests.helpers import slow_but_for
from tests.hosting import BRISK_EIGHTS

GAMES = [info.id for info in cardnight.games()]
HIGH_HALF = " ".join(card.text for card in sorted(DECK, key=lambda card: card.ace_high)[26:])

#: Late scores, house rules and kind deals keep the games short. A deal is chosen for the variety of
#: its moves too, so a quicker one will do only if it calls for the same gestures.
SET_UPS = {
    "canasta": {"scores": [4900, 4900]},
    "casino": {"scores": [19, 19]},
    "clock": {"seed": 27},
    "crazy-eights": {"seed": 18},
    "dice-500": {"scores": [4400, 4400]},
    "face-cards": {"seed": 15},
    "four-aces": {"seed": 12},
    "four-piles": {"seed": 21},
    "go-fish": {"seed": 3, "options": {"book": 2}},
    "golf": {"seed": 18, "options": {"holes": 3}},
    "rummy-500": {"seed": 8, "scores": [480, 480]},
    "spite-malice": {"seed": 2, "options": {"goal": 5}},
    "spoons": {"seed": 4},
    "war": {"chance": [stacked(HIGH_HALF, "", size=26)]},
}


@pytest.mark.parametrize("game", slow_but_for({"crazy-eights", "dice-500", "go-fish"}, GAMES))
def test_a_game_against_bots(server, page, game):
    table = server.open(game, **SET_UPS.get(game, {}))
    player = Player(page, table).sit()
    state = play_to_the_end(table, [player])
    assert player.moves_made > 0
    scene = state.game.view(0).scene(Lens(Voice(state.names, you=0)))
    expect(page.get_by_role("dialog", name=scene.prompt)).to_contain_text(scene.result.headline)
    if game == "golf":
        assert player.results_read == 2


@pytest.mark.slow
def test_two_browsers_at_one_table(server, open_page):
    table = server.open("crazy-eights", 3, people=2, options=BRISK_EIGHTS)
    players = [
        Player(open_page(screen), table, seat).sit() for seat, screen in enumerate(["phone", "desktop"])
    ]
    state = play_to_the_end(table, players)
    (winner,) = state.game.winners
    for player in players:
        assert player.moves_made > 0
        title = "You win!" if player.seat == winner else f"{state.names[winner]} wins!"
        expect(player.page.locator("#result-title")).to_have_text(title)
