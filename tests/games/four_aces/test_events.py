import cardnight
from cardnight.engine.cards.cards import card_named
from cardnight.engine.journal.events import Discarded
from cardnight.games.four_aces.events import DealtRow, Moved
from tests.helpers import play


def test_a_deal_discards_and_a_move():
    game = cardnight.new_game("four-aces", seed=1, chance=["shuffle 2C 3D 4H 5S AD 2D 6H 7S"])
    assert play(game, "deal", "discard 2D", "discard 3D", "move AD 2").position.events() == [
        DealtRow(0, tuple(map(card_named, ["AD", "2D", "6H", "7S"]))),
        Discarded(0, card_named("2D")),
        Discarded(0, card_named("3D")),
        Moved(0, card_named("AD"), 2),
    ]
