import pytest

import cardnight
from cardnight.engine.cards.cards import DECK, notation
from tests.helpers import listed


def dealt(top, piles):
    return cardnight.new_game("matching-pairs", options={"piles": piles}, chance=[f"shuffle {top}"], seed=1)


@pytest.mark.parametrize(("piles", "moves"), [(9, ["cover AC AD"]), (10, ["cover 2C 2D", "cover AC AD"])])
def test_more_piles_show_more_pairs(piles, moves):
    assert listed(dealt("AC 2C 3C 4C 5C 6C 7C 8C AD 2D", piles)) == moves


def test_with_nine_piles_the_last_card_covers_half_a_pair():
    game = dealt(notation(DECK), 9)
    for _ in range(21):
        game.play(game.legal_moves()[0])
    assert (len(game.position.stock), game.is_over) == (1, False)
    game.play(game.legal_moves()[0])
    assert game.winners == (0,)
