import cardnight
from cardnight.engine.cards.cards import card_named
from cardnight.games.face_cards.events import Placed
from tests.helpers import play


def test_a_card_is_announced_with_its_cell():
    game = cardnight.new_game("face-cards", seed=1, chance=["shuffle KH 3C"])
    assert play(game, "place 13").position.events() == [Placed(0, card_named("KH"), 13)]
