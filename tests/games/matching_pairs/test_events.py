import cardnight
from cardnight.engine.cards.cards import card_named
from cardnight.games.matching_pairs.events import Covered
from tests.helpers import play


def test_a_pair_is_announced_with_the_cards_that_cover_it():
    game = cardnight.new_game("matching-pairs", seed=1, chance=["shuffle 7H 7S AC 2C 3C 4C 5C 6C 9C 9D"])
    pair, covers = (card_named("7H"), card_named("7S")), (card_named("9C"), card_named("9D"))
    assert play(game, "cover 7S 7H").position.events() == [Covered(0, pair, covers)]
