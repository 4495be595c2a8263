import cardnight
from cardnight.engine.cards.cards import card_named
from cardnight.engine.journal.events import Removed
from cardnight.games.add_to_15.events import TurnedUpExtra
from tests.helpers import play


def test_an_extra_card_and_the_set_that_it_makes():
    no_set = "8C 9C 8D 9D 8H 9H 8S 9S TC TD TH JC JD JH QC QD"
    game = cardnight.new_game("add-to-15", seed=1, chance=[f"shuffle {no_set} 7C 7D"])
    assert play(game, "turn", "remove 8C 7C").position.events() == [
        TurnedUpExtra(0, card_named("7C")),
        Removed(0, (card_named("7C"), card_named("8C"))),
    ]
