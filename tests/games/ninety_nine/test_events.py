import cardnight
from cardnight.engine.cards.cards import DECK, card_named
from cardnight.engine.journal.events import MissedTurn
from cardnight.games.ninety_nine.events import Counted, Reversed, StartedRound
from cardnight.testing.staging import stacked
from tests.helpers import play


def test_each_play_carries_the_total_that_it_leaves():
    deal = stacked("3C 2C 2D", "5C 5D 5H", "4C 6C 6D", deck=DECK * 2)
    game = cardnight.new_game("ninety-nine", 3, {"threes_skip": True}, 1, [deal])
    assert play(game, "play 3C", "play 4C").position.events() == [
        StartedRound(0, 1),
        Counted(0, card_named("3C"), 3),
        MissedTurn(1),
        Reversed(2, card_named("4C"), 3),
    ]
