import cardnight
from cardnight.engine.cards.cards import KING
from cardnight.engine.journal.events import TurnedUp
from tests.helpers import play


def test_the_card_turned_is_announced():
    game = cardnight.new_game("clock", seed=1)
    card = game.position.piles[KING - 1].top
    assert play(game, "turn").position.events() == [TurnedUp(0, card)]
