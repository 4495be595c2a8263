import cardnight
from cardnight.engine.cards.cards import KING
from cardnight.games.spoons.events import StartedPassing, TookFirstSpoon, TookLastSpoon
from cardnight.testing.staging import stacked
from tests.helpers import play


def test_no_grab_is_announced_until_the_last():
    game = cardnight.new_game("spoons", 3, {}, 1, [stacked("KC KD KH KS", "2C 3C 4C 5C", "6C 7C 8C 9C")])
    assert play(game, "0: grab").position.events() == [StartedPassing(2)]
    assert play(game, "2: grab").position.events()[1:3] == [TookFirstSpoon(0, KING), TookLastSpoon(2)]
